//! Where things go on a wide, a squarish and an upright screen, in units that are pixels at 1920 x 1080.

use super::shapes::{Point, Rect, rect};

/// The middle of a 3D board, and its size against the baked one.
#[derive(Debug, Clone, Copy)]
pub struct Stage {
    pub centre: Point,
    pub zoom: f32,
}

impl Stage {
    /// As large as fits in the middle of `room`.
    pub fn within(room: Rect) -> Stage {
        let whole = Stage { centre: (0.0, 0.0), zoom: 1.0 }.extent();
        let zoom = (room.w / whole.w).min(room.h / whole.h);
        Stage { centre: (room.centre().0, room.centre().1 - whole.centre().1 * zoom), zoom }
    }

    /// The room that the board and its pieces take.
    pub fn extent(self) -> Rect {
        rect(
            self.centre.0 - 556.0 * self.zoom,
            self.centre.1 - 366.0 * self.zoom,
            1112.0 * self.zoom,
            804.0 * self.zoom,
        )
    }
}

/// A submenu's title and list, its picture, and the note under that.
#[derive(Debug, Clone, Copy)]
pub struct Menu {
    pub list: Rect,
    pub preview: Stage,
    pub note: Rect,
}

#[derive(Debug)]
pub struct Plan {
    pub size: Point,
    /// Text stays inside this, 5% from each edge that a TV may crop.
    pub safe: Rect,
    pub header: Rect,
    /// The hints, or on an upright screen the buttons. Their band starts just above them.
    pub hints: Rect,
    pub stage: Stage,
    pub column: Rect,
    /// The same two for large text, which takes room from the board.
    pub roomy: (Stage, Rect),
    /// The main menu's logo, entries and short cuts.
    pub home: Rect,
    /// How far the still life stands above the lower edge, and its zoom.
    pub still_life: (f32, f32),
    pub menu: Menu,
    pub roomy_menu: Menu,
    /// A sheet's title and sections, and its page.
    pub sections: Rect,
    pub sheet: Rect,
}

impl Plan {
    pub fn is_upright(&self) -> bool {
        self.size.0 < self.size.1
    }
}

const WIDE: Plan = Plan {
    size: (1920.0, 1080.0),
    safe: rect(96.0, 54.0, 1728.0, 972.0),
    header: rect(96.0, 55.0, 1728.0, 56.0),
    hints: rect(96.0, 974.0, 1728.0, 56.0),
    stage: Stage { centre: (652.0, 500.0), zoom: 1.0 },
    column: rect(1264.0, 136.0, 560.0, 802.0),
    roomy: (Stage { centre: (514.0, 520.0), zoom: 0.75 }, rect(970.0, 130.0, 854.0, 816.0)),
    home: rect(96.0, 80.0, 700.0, 858.0),
    still_life: (0.0, 1.0),
    menu: Menu {
        list: rect(96.0, 136.0, 950.0, 802.0),
        preview: Stage { centre: (1456.0, 462.0), zoom: 0.66 },
        note: rect(1104.0, 782.0, 708.0, 156.0),
    },
    roomy_menu: Menu {
        list: rect(96.0, 136.0, 1150.0, 802.0),
        preview: Stage { centre: (1556.0, 340.0), zoom: 0.48 },
        note: rect(1280.0, 578.0, 544.0, 360.0),
    },
    sections: rect(96.0, 136.0, 470.0, 802.0),
    sheet: rect(616.0, 136.0, 1208.0, 802.0),
};

const SQUARISH: Plan = Plan {
    size: (1600.0, 1200.0),
    safe: rect(80.0, 60.0, 1440.0, 1080.0),
    header: rect(80.0, 62.0, 1440.0, 56.0),
    hints: rect(80.0, 1086.0, 1440.0, 56.0),
    stage: Stage { centre: (508.0, 570.0), zoom: 0.768 },
    column: rect(960.0, 146.0, 560.0, 904.0),
    roomy: (Stage { centre: (412.0, 570.0), zoom: 0.595 }, rect(770.0, 140.0, 750.0, 918.0)),
    home: rect(80.0, 120.0, 660.0, 910.0),
    still_life: (50.0, 0.8),
    menu: Menu {
        list: rect(80.0, 146.0, 900.0, 904.0),
        preview: Stage { centre: (1262.0, 500.0), zoom: 0.46 },
        note: rect(1006.0, 750.0, 514.0, 280.0),
    },
    roomy_menu: Menu {
        list: rect(80.0, 146.0, 1010.0, 904.0),
        preview: Stage { centre: (1318.0, 350.0), zoom: 0.36 },
        note: rect(1110.0, 540.0, 410.0, 510.0),
    },
    sections: rect(80.0, 146.0, 390.0, 904.0),
    sheet: rect(500.0, 146.0, 1020.0, 904.0),
};

const UPRIGHT: Plan = Plan {
    size: (1080.0, 1920.0),
    safe: rect(54.0, 40.0, 972.0, 1862.0),
    header: rect(54.0, 42.0, 972.0, 112.0),
    hints: rect(54.0, 1706.0, 972.0, 174.0),
    stage: Stage { centre: (540.0, 500.0), zoom: 0.87 },
    column: rect(54.0, 906.0, 972.0, 776.0),
    roomy: (Stage { centre: (540.0, 440.0), zoom: 0.72 }, rect(54.0, 776.0, 972.0, 910.0)),
    home: rect(54.0, 150.0, 972.0, 858.0),
    still_life: (90.0, 0.76),
    menu: Menu {
        list: rect(54.0, 180.0, 972.0, 820.0),
        preview: Stage { centre: (540.0, 1272.0), zoom: 0.66 },
        note: rect(54.0, 1580.0, 972.0, 106.0),
    },
    roomy_menu: Menu {
        list: rect(54.0, 180.0, 972.0, 920.0),
        preview: Stage { centre: (540.0, 1272.0), zoom: 0.44 },
        note: rect(54.0, 1480.0, 972.0, 210.0),
    },
    sections: rect(54.0, 180.0, 972.0, 560.0),
    sheet: rect(54.0, 760.0, 972.0, 922.0),
};

pub fn for_size((width, height): (u32, u32)) -> &'static Plan {
    match width as f32 / height as f32 {
        1.5.. => &WIDE,
        0.87.. => &SQUARISH,
        _ => &UPRIGHT,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_lies_in_the_safe_area_and_clear_of_its_words() {
        for plan in [&WIDE, &SQUARISH, &UPRIGHT] {
            let menus = [plan.menu, plan.roomy_menu].map(|menu| [(menu.preview, menu.list), (menu.preview, menu.note)]);
            for (stage, words) in [(plan.stage, plan.column), plan.roomy].into_iter().chain(menus.concat()) {
                let board = stage.extent();
                assert!(plan.safe.holds(board) && plan.safe.holds(words), "{:?}: {board:?}", plan.size);
                assert!(![words, plan.header, plan.hints].iter().any(|it| it.overlaps(board)), "{board:?} {words:?}");
            }
        }
    }
}
