//! A picture turned for a screen that stands on its side or hangs upside down.

use shakki_art::image::{Area, Canvas, Image};

/// Quarter turns of the picture, clockwise.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rotation(u8);

impl Rotation {
    pub fn of_degrees(degrees: u16) -> Option<Rotation> {
        (degrees < 360 && degrees.is_multiple_of(90)).then_some(Rotation((degrees / 90) as u8))
    }

    pub fn degrees(self) -> u16 {
        u16::from(self.0) * 90
    }

    /// The picture's size from the screen's, or the screen's from the picture's.
    pub fn size(self, (width, height): (u32, u32)) -> (u32, u32) {
        if self.0.is_multiple_of(2) { (width, height) } else { (height, width) }
    }

    fn turn(self, (x, y): (i32, i32), (width, height): (u32, u32)) -> (i32, i32) {
        let (right, bottom) = (width as i32 - 1, height as i32 - 1);
        match self.0 {
            0 => (x, y),
            1 => (bottom - y, x),
            2 => (right - x, bottom - y),
            _ => (y, right - x),
        }
    }

    /// The picture's pixel under this one of a screen of this size.
    pub fn in_picture(self, pixel: (i32, i32), screen: (u32, u32)) -> (i32, i32) {
        Rotation((4 - self.0) % 4).turn(pixel, screen)
    }

    /// Where an area of a picture of this size lies on the screen.
    pub fn on_screen(self, area: Area, picture: (u32, u32)) -> Area {
        let pixel = |corner| {
            let (x, y) = self.turn(corner, picture);
            Area::at(x, y, 1, 1)
        };
        pixel((area.left, area.top)).join(pixel((area.right - 1, area.bottom - 1)))
    }

    /// Copies an area of the picture, and returns where it now lies.
    pub fn copy(self, picture: &Image, area: Area, screen: &mut Canvas) -> Area {
        let size = (picture.width as u32, picture.height as u32);
        let (turned, pixels) = (self.on_screen(area, size), picture.pixels());
        let index = |pixel| {
            let (x, y) = self.in_picture(pixel, self.size(size));
            y as isize * picture.width as isize + x as isize
        };
        let step = index((1, 0)) - index((0, 0));
        for y in turned.top..turned.bottom {
            let row = &mut screen.pixels[y as usize * screen.width..][turned.left as usize..turned.right as usize];
            let first = index((turned.left, y));
            (0..).zip(row).for_each(|(along, pixel)| *pixel = pixels[(first + along * step) as usize]);
        }
        turned
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_touch_finds_the_pixel_that_is_shown_there() {
        let mut picture = Image::clear(3, 2);
        (0..).zip(picture.canvas().pixels).for_each(|(number, pixel)| *pixel = [number; 4]);
        for (degrees, shown) in
            [(0, [0, 1, 2, 3, 4, 5]), (90, [3, 0, 4, 1, 5, 2]), (180, [5, 4, 3, 2, 1, 0]), (270, [2, 5, 1, 4, 0, 3])]
        {
            let rotation = Rotation::of_degrees(degrees).unwrap();
            let (width, height) = rotation.size((3, 2));
            let mut screen = Image::clear(width as usize, height as usize);
            rotation.copy(&picture, Area::at(0, 0, 3, 2), &mut screen.canvas());
            for (index, number) in (0..).zip(shown) {
                let (x, y) = rotation.in_picture((index % width as i32, index / width as i32), (width, height));
                assert_eq!((i32::from(screen.pixels()[index as usize][0]), y * 3 + x), (number, number), "{degrees}");
            }
        }
    }
}
