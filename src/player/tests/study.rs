//! The example study of the manual, from its first chapter to its last.

use super::*;

const FILES: [(&str, &str); 3] = [
    ("disc.toml", include_str!("../../../docs/example-study/disc.toml")),
    ("games/haarukat.pgn", include_str!("../../../docs/example-study/games/haarukat.pgn")),
    ("locales/en/haarukat.ftl", include_str!("../../../docs/example-study/locales/en/haarukat.ftl")),
];

#[test]
fn the_example_study_plays_to_its_end_in_both_languages() {
    let finnish = [
        "Tervetuloa",
        "Ratsun haarukka",
        "Asema on tasainen",
        "voittoasema",
        "ilman shakkia",
        "Juuri niin",
        "Sait tornista",
    ];
    let english =
        ["Welcome", "A knight fork", "is equal", "is winning", "without check", "That’s it", "You won a queen"];
    for (code, [chapters @ .., objection, praise, last]) in [("fi", finnish), ("en", english)] {
        let (mut remote, _folder) = with_files(&FILES);
        if remote.scene().lang != code {
            remote.press("lang");
        }
        assert!(remote.driver.open(&"games/haarukat/1".into()));
        for (said, next) in chapters.into_iter().zip(2..) {
            remote.wait(120.0);
            remote.says(said);
            remote.choose(&format!("games/haarukat/{next}"));
        }
        remote.wait(60.0);
        remote.play_squares("g5f7");
        remote.says(objection);
        remote.wait(20.0);
        remote.play_squares("h1h8");
        remote.says(praise);
        for solution in ["g5f7", "f7d6"] {
            remote.press("ok");
            remote.play_squares(solution);
        }
        remote.says(last);
        let end = remote.press("ok").status.reel.unwrap();
        assert_eq!((end.step, end.steps), (4, 4));
    }
}
