//! Frames as the A4 pages of a PDF. Text stays text, in embedded fonts.

use crate::layout::Frame;
use crate::layout::frame::{Art, Drawing, Face, Layer, SUBPIXELS};
use crate::layout::palette::Colour;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};
use std::collections::{BTreeMap, BTreeSet};

/// In points.
const A4: (f32, f32) = (595.28, 841.89);
const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

struct Font {
    name: Name<'static>,
    file: &'static [u8],
    face: ttf_parser::Face<'static>,
    /// The letter of each glyph that has been set.
    used: BTreeMap<u16, char>,
}

struct Writer {
    pdf: Pdf,
    last_id: Ref,
    /// The regular and the bold one.
    fonts: [Font; 2],
    alphas: BTreeSet<u8>,
}

impl Font {
    fn new(name: &'static [u8], file: &'static [u8]) -> Result<Font, ttf_parser::FaceParsingError> {
        Ok(Font { name: Name(name), file, face: ttf_parser::Face::parse(file, 0)?, used: BTreeMap::new() })
    }

    fn glyphs(&mut self, text: &str) -> Vec<u8> {
        let glyph = |letter: char| {
            let id = self.face.glyph_index(letter).map_or(0, |id| id.0);
            self.used.insert(id, if id == 0 { char::REPLACEMENT_CHARACTER } else { letter });
            id.to_be_bytes()
        };
        text.chars().map(|letter| if letter.is_control() { ' ' } else { letter }).flat_map(glyph).collect()
    }

    fn write(&self, pdf: &mut Pdf, [font, glyphs, descriptor, file, letters]: [Ref; 5]) {
        let units = |value: i16| f32::from(value) * 1000.0 / f32::from(self.face.units_per_em());
        pdf.type0_font(font)
            .base_font(self.name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(letters);
        let mut cmap = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        {
            let mut cid_font = pdf.cid_font(glyphs);
            cid_font.subtype(CidFontType::Type2).base_font(self.name).system_info(IDENTITY).font_descriptor(descriptor);
            let mut widths = cid_font.cid_to_gid_map_predefined(Name(b"Identity")).widths();
            for (&id, &letter) in &self.used {
                widths
                    .consecutive(id, [units(self.face.glyph_hor_advance(ttf_parser::GlyphId(id)).unwrap_or(0) as i16)]);
                cmap.pair(id, letter);
            }
        }
        let bounds = self.face.global_bounding_box();
        pdf.font_descriptor(descriptor)
            .name(self.name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(units(bounds.x_min), units(bounds.y_min), units(bounds.x_max), units(bounds.y_max)))
            .italic_angle(0.0)
            .ascent(units(self.face.ascender()))
            .descent(units(self.face.descender()))
            .cap_height(units(self.face.capital_height().unwrap_or(self.face.ascender())))
            .stem_v(80.0)
            .font_file2(file);
        let packed = compress_to_vec_zlib(self.file, 6);
        pdf.stream(file, &packed).filter(Filter::FlateDecode).pair(Name(b"Length1"), self.file.len() as i32);
        pdf.cmap(letters, &cmap.finish());
    }
}

impl Writer {
    fn new_id(&mut self) -> Ref {
        self.last_id = self.last_id.next();
        self.last_id
    }

    fn paint_with(&mut self, content: &mut Content, colour: Colour) {
        let [red, green, blue, _] = colour.to_be_bytes().map(|channel| f32::from(channel) / 255.0);
        self.alphas.insert(colour as u8);
        content.set_parameters(Name(format!("A{}", colour as u8).as_bytes()));
        content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
    }

    fn outline(&mut self, content: &mut Content, layer: &Layer, (left, top): (f32, f32)) {
        let mut points = layer.points.iter().map(|&(x, y)| (left + x as f32 / SUBPIXELS, top + y as f32 / SUBPIXELS));
        let Some((x, y)) = points.next() else { return };
        self.paint_with(content, layer.colour);
        layer.stroke.into_iter().for_each(|width| _ = content.set_line_width(width as f32 / SUBPIXELS));
        content.move_to(x, y);
        points.for_each(|(x, y)| _ = content.line_to(x, y));
        match (layer.stroke, layer.closed) {
            (None, _) => content.fill_nonzero(),
            (Some(_), true) => content.close_and_stroke(),
            (Some(_), false) => content.stroke(),
        };
    }

    fn draw(&mut self, content: &mut Content, drawing: &Drawing) {
        let (x, y) = (drawing.origin.0 as f32, drawing.origin.1 as f32);
        match &drawing.art {
            &Art::Fill { width, height, colour } => {
                self.paint_with(content, colour);
                content.rect(x, y, width as f32, height as f32).fill_nonzero();
            }
            Art::Outlines(layers) => layers.iter().for_each(|layer| self.outline(content, layer, (x, y))),
            &Art::Text { ref text, face, size, colour } => {
                self.paint_with(content, colour);
                let font = &mut self.fonts[usize::from(face == Face::Bold)];
                content.begin_text().set_font(font.name, size.into()).set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
                content.show(Str(&font.glyphs(text))).end_text();
            }
            // A worksheet has neither.
            Art::Sprite { .. } | Art::Photo { .. } => {}
        }
    }

    fn page(&mut self, frame: &Frame, tree: Ref, resources: Ref) -> Ref {
        let (page, stream, mut content) = (self.new_id(), self.new_id(), Content::new());
        let scale = A4.1 / frame.size.1 as f32;
        content.transform([scale, 0.0, 0.0, -scale, 0.0, A4.1]);
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        frame.drawings.iter().for_each(|drawing| self.draw(&mut content, drawing));
        self.pdf.stream(stream, &compress_to_vec_zlib(&content.finish(), 3)).filter(Filter::FlateDecode);
        self.pdf
            .page(page)
            .parent(tree)
            .media_box(Rect::new(0.0, 0.0, A4.0, A4.1))
            .contents(stream)
            .pair(Name(b"Resources"), resources);
        page
    }
}

pub fn pdf(pages: &[Frame], title: &str, lang: &str) -> Result<Vec<u8>, ttf_parser::FaceParsingError> {
    let fonts = [Font::new(b"NotoSans-Regular", shakki_art::SANS)?, Font::new(b"NotoSans-Bold", shakki_art::BOLD)?];
    let mut writer = Writer { pdf: Pdf::new(), last_id: Ref::new(1), fonts, alphas: BTreeSet::new() };
    let [tree, resources, info] = [(); 3].map(|()| writer.new_id());
    let pages: Vec<Ref> = pages.iter().map(|frame| writer.page(frame, tree, resources)).collect();
    let font_ids = [(); 2].map(|()| [(); 5].map(|()| writer.new_id()));
    let Writer { mut pdf, fonts, alphas, .. } = writer;
    fonts.iter().zip(font_ids).for_each(|(font, ids)| font.write(&mut pdf, ids));
    {
        let mut named = pdf.indirect(resources).start::<pdf_writer::writers::Resources>();
        named.fonts().pairs(fonts.iter().zip(font_ids).map(|(font, ids)| (font.name, ids[0])));
        let mut states = named.ext_g_states();
        for alpha in alphas {
            let (name, share) = (format!("A{alpha}"), f32::from(alpha) / 255.0);
            let mut state = states.insert(Name(name.as_bytes())).start::<pdf_writer::writers::ExtGraphicsState>();
            state.non_stroking_alpha(share).stroking_alpha(share);
        }
    }
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.catalog(Ref::new(1)).pages(tree).lang(TextStr(lang));
    pdf.document_info(info).title(TextStr(title));
    Ok(pdf.finish())
}
