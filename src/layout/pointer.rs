//! A finger or a mouse button: a press is a tap, and one that moves away from a square drags its piece.

use super::frame::Frame;
use crate::scene::{Pointed, Target};
use shakmaty::Square;

/// In the layout's units. A finger that trembles less is not dragging.
const SLACK: f32 = 24.0;

struct Grip {
    from: Square,
    pressed_at: (i32, i32),
    is_dragging: bool,
}

#[derive(Default)]
pub struct Pointer(Option<Grip>);

impl Pointer {
    pub fn press(&mut self, frame: &Frame, (x, y): (i32, i32)) -> Option<Pointed> {
        let target = frame.hit(x, y);
        let grip = |from| Grip { from, pressed_at: (x, y), is_dragging: false };
        self.0 = if let Some(Target::Square(from)) = target { Some(grip(from)) } else { None };
        target.map(Pointed::Tap)
    }

    pub fn move_to(&mut self, frame: &Frame, (x, y): (i32, i32)) -> Option<Pointed> {
        if self.0.is_some() { self.drag_to(frame, (x, y)) } else { frame.hit(x, y).map(Pointed::Hover) }
    }

    /// A finger does not hover.
    pub fn drag_to(&mut self, frame: &Frame, (x, y): (i32, i32)) -> Option<Pointed> {
        let grip = self.0.as_mut()?;
        let travel = ((x - grip.pressed_at.0) as f32).hypot((y - grip.pressed_at.1) as f32);
        grip.is_dragging |= travel > SLACK * frame.scale;
        let place = frame.on_board((x, y), grip.pressed_at).filter(|_| grip.is_dragging)?;
        Some(Pointed::Drag(grip.from, place))
    }

    pub fn release(&mut self, frame: &Frame, at: (i32, i32)) -> Option<Pointed> {
        self.drag_to(frame, at);
        let grip = self.0.take().filter(|grip| grip.is_dragging)?;
        Some(Pointed::Drop(grip.from, frame.on_board(at, grip.pressed_at).and_then(crate::scene::square_at)))
    }
}
