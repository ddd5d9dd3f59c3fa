//! Setting text: measuring, wrapping, and stepping the type down until it fits.

use super::frame::{Art, Face};
use super::palette::Colour;
use super::pen::Pen;
use super::shapes::{Point, Rect, rect};

/// Nothing is smaller: it could not be read from a sofa.
pub const SMALLEST: f32 = 26.0;
/// Shares of the type's size.
const CAPITAL_HEIGHT: f32 = 0.71;
const DESCENT: f32 = 0.2;

pub const LEFT: f32 = 0.0;
pub const CENTRE: f32 = 0.5;
pub const RIGHT: f32 = 1.0;

#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub face: Face,
    pub size: f32,
    pub colour: Colour,
}

pub const fn sans(size: f32, colour: Colour) -> Style {
    Style { face: Face::Sans, size, colour }
}

pub const fn bold(size: f32, colour: Colour) -> Style {
    Style { face: Face::Bold, size, colour }
}

pub const fn serif(size: f32, colour: Colour) -> Style {
    Style { face: Face::Serif, size, colour }
}

impl Style {
    pub fn leading(self) -> f32 {
        (self.size * if self.face == Face::Serif { 1.08 } else { 1.32 }).round()
    }

    /// This style and smaller ones, down to `floor`.
    pub fn ladder(self, floor: f32) -> impl Iterator<Item = Style> {
        let smaller = |size: &f32| Some(size - if *size > 40.0 { 4.0 } else { 2.0 });
        let sizes = std::iter::successors(Some(self.size), smaller);
        sizes.take_while(move |&size| size >= floor.min(self.size)).map(move |size| Style { size, ..self })
    }
}

/// Splits at spaces, but keeps a short number with what follows it: "3. huhtikuuta", "120 minutes", "1.e4 e5".
fn words(paragraph: &str) -> impl Iterator<Item = &str> {
    let is_number = |word: &str| {
        let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_whites_move = rest.starts_with('.') && rest.ends_with(|c: char| c.is_ascii_digit());
        (1..=3).contains(&(word.len() - rest.len())) && (["", "."].contains(&rest) || is_whites_move && rest.len() <= 4)
    };
    let mut rest = Some(paragraph);
    std::iter::from_fn(move || {
        let text = rest?;
        let mut gaps = text.match_indices(' ').map(|(at, _)| at);
        let gap = gaps.next().and_then(|first| if is_number(&text[..first]) { gaps.next() } else { Some(first) });
        rest = gap.map(|gap| &text[gap + 1..]);
        Some(&text[..gap.unwrap_or(text.len())])
    })
}

impl Pen<'_> {
    fn pixel_size(&self, style: Style) -> u16 {
        (style.size * self.frame.scale).round().max(1.0) as u16
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        self.measure.width(text, style.face, self.pixel_size(style)) as f32 / self.frame.scale
    }

    /// The largest step of the style, down to `floor`, at which the text is one line of this width.
    pub fn fitted(&self, text: &str, style: Style, floor: f32, width: f32) -> Style {
        let fits = style.ladder(floor).find(|&style| self.width(text, style) <= width);
        fits.or_else(|| style.ladder(floor).last()).unwrap_or(style)
    }

    fn record(&mut self, whole: &str, face: Face) {
        if !self.is_sketching && !whole.is_empty() {
            self.frame.texts.push(whole.into());
            if !self.measure.has_glyphs(whole, face) {
                self.frame.overflow.push(whole.into());
            }
        }
    }

    /// Draws one line of `whole`, with the middle of its capitals at `at.1`. Returns its width.
    fn set(&mut self, text: &str, whole: &str, style: Style, at: Point, align: f32) -> f32 {
        if self.is_sketching || text.trim().is_empty() {
            return self.width(text, style);
        }
        let width = self.width(text, style);
        let (left, baseline) = (at.0 - align * width, at.1 + CAPITAL_HEIGHT * style.size / 2.0);
        let top = baseline - CAPITAL_HEIGHT * style.size;
        self.lines.push((rect(left, top, width, (CAPITAL_HEIGHT + DESCENT) * style.size), whole.into()));
        let (x, y) = self.pixel((left, baseline));
        let art = Art::Text { text: text.into(), face: style.face, size: self.pixel_size(style), colour: style.colour };
        self.push(art, (x.round() as i32, y.round() as i32));
        width
    }

    /// One line, whatever its width, which it returns.
    pub fn text(&mut self, text: &str, style: Style, at: Point, align: f32) -> f32 {
        self.record(text, style.face);
        self.set(text, text, style, at, align)
    }

    /// One line in the middle of `room`'s height: stepped down to fit its width, and at last cut short.
    pub fn label(&mut self, text: &str, style: Style, room: Rect, align: f32) -> f32 {
        let style = self.fitted(text, style, (style.size * 0.7).max(SMALLEST), room.w);
        let shown = self.cut(text, text, style, room.w);
        self.record(text, style.face);
        self.set(&shown, text, style, room.at((align, 0.5)), align)
    }

    fn cut(&mut self, text: &str, whole: &str, style: Style, width: f32) -> String {
        if self.width(text, style) <= width + 1.0 {
            return text.into();
        }
        self.frame.overflow.push(whole.into());
        let ends: Vec<usize> = text.char_indices().map(|(at, _)| at).collect();
        let shortened = |end: usize| format!("{}…", text[..end].trim_end());
        let fitting = ends.partition_point(|&end| self.width(&shortened(end), style) <= width);
        shortened(ends.get(fitting.saturating_sub(1)).copied().unwrap_or(0))
    }

    /// Breaks at spaces, at line ends, and after the hyphens of a word that is too long by itself.
    pub fn wrap(&self, text: &str, style: Style, width: f32) -> Vec<String> {
        let space = self.width("n n", style) - self.width("nn", style);
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let (mut line, mut used) = (String::new(), 0.0);
            for word in words(paragraph) {
                let breaks: &[char] = if self.width(word, style) > width { &['-', '–', '/', ' '] } else { &[] };
                for (index, part) in word.split_inclusive(breaks).chain(word.is_empty().then_some("")).enumerate() {
                    let gap = if index == 0 && !line.is_empty() { space } else { 0.0 };
                    let length = self.width(part, style);
                    // The sum of the words misses their kerning, so near the edge the line itself is measured.
                    let joined = format!("{line}{}{part}", if gap > 0.0 { " " } else { "" });
                    let sum = used + gap + length;
                    let is_near_edge = (sum - width).abs() < style.size / 2.0;
                    if !line.is_empty() && if is_near_edge { self.width(&joined, style) } else { sum } > width {
                        lines.push(std::mem::replace(&mut line, part.into()));
                        used = length;
                    } else {
                        (line, used) = (joined, sum);
                    }
                }
            }
            lines.push(line);
        }
        lines
    }

    /// Wrapped text from the top of `room`, cut where it would pass the bottom. Returns the height used.
    pub fn paragraph(&mut self, text: &str, style: Style, room: Rect, align: f32) -> f32 {
        let (mut lines, leading) = (self.wrap(text, style, room.w), style.leading());
        let most = ((room.h + 1.0) / leading).max(1.0) as usize;
        if lines.len() > most {
            self.frame.overflow.push(text.into());
            lines.truncate(most);
            lines[most - 1].push('…');
        }
        self.record(text, style.face);
        for (index, line) in lines.iter().enumerate() {
            let at = (room.x + align * room.w, room.y + leading * (index as f32 + 0.47));
            let shown = self.cut(line, text, style, room.w);
            self.set(&shown, text, style, at, align);
        }
        lines.len() as f32 * leading
    }

    /// The largest step of the style, down to `floor`, at which the paragraph fits, and its height there.
    pub fn fitted_paragraph(&mut self, text: &str, style: Style, floor: f32, room: Rect) -> (Style, f32) {
        let mut best = (style, 0.0);
        for style in style.ladder(floor) {
            let (height, fits) = self.sketch(|pen| pen.paragraph(text, style, room, LEFT));
            best = (style, height);
            if fits {
                break;
            }
        }
        best
    }

    /// A paragraph in the middle of `room`'s height, stepped down to fit.
    pub fn block(&mut self, text: &str, style: Style, room: Rect, align: f32) {
        let (style, height) = self.fitted_paragraph(text, style, SMALLEST, room);
        self.paragraph(text, style, rect(room.x, room.y + (room.h - height) / 2.0, room.w, height), align);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_number_or_a_short_first_move_stays_with_the_next_word() {
        let words: Vec<&str> = super::words("In 1972 on 3. huhtikuuta 1.e4 e5 took 120 minutes, 2.Nf3. Then").collect();
        assert_eq!(words.join("|"), "In|1972|on|3. huhtikuuta|1.e4 e5|took|120 minutes,|2.Nf3.|Then");
    }
}
