//! Where the action bar and the hints go, by the screen's shape and the viewer's device.

use super::pen::Pen;
use super::shapes::Rect;
use super::{buttons, header, hints};
use crate::scene::{Device, Scene};

const TALLEST_ROWS: f32 = 290.0;
const TOUCH_ROW: f32 = 70.0;

pub fn draw(pen: &mut Pen, scene: &Scene) {
    let (room, is_touched) = (pen.plan.hints, scene.look.device == Device::Touch);
    let mut touchable =
        if is_touched { buttons::of_hints(&scene.hints, scene.body.list().is_some()) } else { Vec::new() };
    hints::band(pen);
    if !pen.plan.is_upright() {
        header::draw(pen, scene);
        return match is_touched {
            true => buttons::draw(pen, touchable, Rect { y: room.y - 7.0, h: TOUCH_ROW, ..room }, 1),
            false => hints::draw(pen, &scene.hints, room),
        };
    }
    // Few can reach the top of an upright screen, so that has only what is read.
    match is_touched {
        true => header::trail(pen, scene, pen.plan.header),
        false => hints::draw(pen, &scene.hints, pen.plan.header),
    }
    let actions = buttons::of_actions(&scene.bar);
    touchable.retain(|chip| !buttons::repeats(chip, &actions));
    touchable.extend(actions);
    buttons::draw(pen, touchable, Rect { h: (pen.lower_edge() - 16.0 - room.y).min(TALLEST_ROWS), ..room }, 2);
}
