use super::*;

fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("{BOM}{text}");
    [
        WINDOWS_1252.encode(text).0.into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
    ]
}

#[test]
fn files_of_any_two_encodings_can_be_joined() {
    let text = "[Event \"Seuran mestaruus\"]\r\n[White “YRJÖ”]\r½–½ hyvä…”\n";
    for first in encodings(text) {
        for second in encodings(text) {
            let expected = text.replace("\r\n", "\n").replace('\r', "\n").repeat(2);
            assert_eq!(decode(&[first.clone(), second].concat()).replace(BOM, ""), expected);
        }
    }
}

#[test]
fn nothing_is_lost_between_pieces() {
    for text in ["ä♘𝄞a".repeat(CHUNK / 2), "ä♘𝄞\r\n".repeat(CHUNK / 2)] {
        for bytes in &encodings(&text)[1..] {
            assert!(decode(bytes) == text.replace('\r', ""));
        }
    }
}

#[test]
fn a_short_file_in_windows_1252_is_never_taken_for_another() {
    let words = "ä Ö å ½ ½-½ ööö äÖ «ä» ½–½ ± † … …… ‘x’ »ä» ”Ää” ÄÄNEKOSKI YRJÖ Šakki Hübner Réti Møller Þröstur João \u{a0} € °";
    for word in words.split(' ') {
        for text in
            [word.into(), format!("[White \"{word}\"]\n"), format!("[White “{word}”]\n"), format!("1. e4 {{{word}}}")]
        {
            assert_eq!(decode(&WINDOWS_1252.encode(&text).0), text);
        }
    }
}

#[test]
fn russian_reads_right_alone_and_joined_to_finnish() {
    let russian = "[White \"Таль\"]\n[Black \"Анна\"]\n\n1. e4 {Белые являются хозяевами центра, повторяю.} *\n";
    let finnish = "[White \"Mäki\"]\n\n1. d4 {hyvä} ½–½\n";
    let bytes = WINDOWS_1251.encode(russian).0.to_vec();
    assert_eq!(decode(&bytes), russian);
    for other in encodings(finnish).into_iter().chain([finnish.into()]) {
        let joined = [&bytes[..], &other, &bytes].concat();
        let expected = [russian, finnish, russian].concat();
        // Only plain letters show where unmarked bytes follow UTF-16.
        let tagged = |bytes: &[u8]| [b"[Event \"Kerhon ilta\"]\n", bytes].concat();
        match other.contains(&0) {
            true => assert!(decode(&[other, tagged(&bytes)].concat()).ends_with(russian)),
            false => assert_eq!(decode(&joined).replace(BOM, ""), expected),
        }
    }
}

#[test]
fn two_encodings_may_share_a_line() {
    for (first, second) in [("{“YRJÖ”} ½–½", "[White \"Mäki ♘\"]"), ("{kerää} *", "[White “SÄMISCH”]")]
    {
        let joined = [&WINDOWS_1252.encode(first).0[..], second.as_bytes()].concat();
        assert_eq!(decode(&joined), [first, second].concat());
    }
}
