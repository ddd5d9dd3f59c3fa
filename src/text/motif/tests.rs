use crate::text::{Source, Translations};
use engine::mistake::Mistake;
use engine::motif::{Story, Theme, cost, explain};
use engine::rules::position::played;
use shakmaty::fen::Fen;
use shakmaty::san::San;
use shakmaty::{CastlingMode, Chess, Color, Move, Position, Role, Square};

fn translations() -> Translations {
    let source = |code: &str, file: &str| {
        let text = std::fs::read_to_string(format!("{}/locales/{code}/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        Source { code: code.into(), file: file.into(), text, is_own: false }
    };
    let sources = ["fi", "en"].into_iter().flat_map(|code| [source(code, "chess.ftl"), source(code, "motifs.ftl")]);
    Translations::new("fi", sources.collect(), Vec::new(), |file, _, fault| panic!("{file}: {}", fault.cause))
}

fn line(fen: &str, sans: &str) -> (Chess, Vec<Move>) {
    let position: Chess = fen.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap();
    let mut now = position.clone();
    let read = |san: &str| {
        let m = san.parse::<San>().unwrap().to_move(&now).unwrap();
        now.play_unchecked(m);
        m
    };
    (position, sans.split(' ').map(read).collect())
}

fn story(fen: &str, sans: &str) -> Story {
    let (position, moves) = line(fen, sans);
    explain(&position, &moves, None)
}

/// In Finnish and in English.
fn said(say: impl Fn(crate::text::Words) -> String) -> Vec<String> {
    let translations = translations();
    translations.langs().map(|lang| say(translations.words(lang))).collect()
}

#[test]
fn a_fork_is_hinted_told_and_suffered() {
    let fork = story("r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1", "Nc7+ Kd7 Nxa8");
    let hints = [
        "Kaksi mustan nappulaa on ratsun hypyn päässä samasta ruudusta.",
        "Two of Black’s pieces are a knight’s move from one square.",
    ];
    assert_eq!(said(|words| words.idea(&fork)), hints);
    let told = [
        "Haarukka! Ratsusi uhkaa ruudusta c7 sekä kuningasta että tornia. Voitat tornin.",
        "A fork! From c7, your knight attacks both the king and the rook. You win a rook.",
    ];
    assert_eq!(said(|words| words.told(&fork)), told);
    let (position, moves) = line("r3k3/7p/8/3N4/8/8/7P/4K3 b - - 0 1", "h6 Nc7+ Kd7 Nxa8");
    let costs =
        ["Valkea tekee haarukan: Rc7+. Sitten menetät tornisi.", "White has a fork, Nc7+, and then takes your rook."];
    assert_eq!(said(|words| words.cost(&cost(&position, moves[0], &moves[1..]))), costs);
}

#[test]
fn a_failed_try_at_mate_says_who_does_what() {
    let san = |text: &str| text.parse().unwrap();
    let mistakes = [
        (Mistake::Mated(Color::Black, san("Qf1#")), "Varo! Musta tekee matin: Df1#."),
        (Mistake::KingTakes(Role::Rook, Square::F4), "Kuningas lyö tornisi ruudusta f4."),
        (Mistake::Taken(Color::Black, Role::Queen), "Musta lyö kuningattaresi, etkä ehdi tehdä mattia."),
        (Mistake::CounterCheck(Color::White, san("Rxh7+")), "Valkea shakkaa: Txh7+. Et ehdi tehdä mattia."),
        (Mistake::TooSlow(Color::Black, san("Rgf8")), "Musta vastaa näin: Tgf8. Et ehdi tehdä mattia."),
    ];
    for (mistake, finnish) in mistakes {
        assert_eq!(said(|words| words.mistake(mistake))[0], finnish);
    }
}

#[test]
fn every_line_has_whole_words_that_fit_and_a_hint_that_keeps_the_move_secret() {
    let translations = translations();
    let mut random = fastrand::Rng::with_seed(12);
    for _ in 0..40 {
        let (mut positions, mut moves) = (vec![Chess::default()], Vec::new());
        for ply in 0..90 {
            let now = &positions[ply];
            let is_sharp = |m: &Move| m.is_capture() || played(now, *m).is_check();
            let sharp: Vec<Move> = now.legal_moves().into_iter().filter(is_sharp).collect();
            let Some(m) = random.choice(sharp).filter(|_| random.bool()).or_else(|| random.choice(now.legal_moves()))
            else {
                break;
            };
            positions.push(played(now, m));
            moves.push(m);
        }
        for (ply, position) in positions.iter().enumerate().take(moves.len()) {
            let line = &moves[ply..moves.len().min(ply + random.usize(1..6))];
            let mut story = explain(position, line, None);
            story.lead_with(random.choice(story.themes()).unwrap());
            let cost = cost(position, line[0], &line[1..]);
            for words in translations.langs().map(|lang| translations.words(lang)) {
                for (text, most) in [(words.idea(&story), 110), (words.told(&story), 135), (words.cost(&cost), 110)] {
                    assert!(text.chars().count() <= most && text.starts_with(char::is_uppercase), "{text}");
                }
                assert!(!words.idea(&story).contains(char::is_numeric));
            }
        }
    }
    for lang in translations.langs() {
        assert!(Theme::ALL.into_iter().all(|theme| !translations.words(lang).theme(theme).is_empty()));
    }
    assert_eq!(translations.take_misses().first(), None);
}
