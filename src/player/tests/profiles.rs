//! Several learners on one player.

use super::Remote;
use super::kiosk::kiosk;

fn finish(remote: &mut Remote, page: &str) {
    remote.driver.open(&page.into());
    (0..40).for_each(|_| _ = remote.press("next"));
    remote.press("home");
}

fn welcomed(mut remote: Remote, name: Option<&str>) -> Remote {
    let effects = remote.driver.player.welcome(name);
    remote.driver.carry_out(effects);
    remote
}

#[test]
fn a_second_child_gets_a_picture_a_name_and_stars_of_their_own_and_only_then_is_anyone_asked() {
    let mut remote = Remote::new("en");
    finish(&mut remote, "start");
    let mut remote = welcomed(remote.restarted(), None);
    assert_eq!((remote.scene().page.as_str(), remote.scene().status.progress.done), ("main", 1));
    remote.act("profiles");
    remote.choose("new-profile");
    remote.press("ok");
    remote.choose("name-profile");
    remote.press("ok right ok ok");
    remote.choose("letter-h");
    remote.press("down down down left ok ok right ok");
    let progress = remote.choose("play-profile").status.progress;
    assert_eq!((progress.profile.as_deref(), progress.done, progress.next.as_deref()), (Some("Ab"), 0, Some("start")));
    assert_eq!(remote.highlighted().unwrap(), "rules");

    let mut remote = welcomed(remote.restarted(), None);
    assert_eq!((remote.scene().page.as_str(), remote.highlighted().unwrap().as_str()), ("profiles", "profile-2"));
    assert_eq!(remote.press("up ok").status.progress.next.unwrap(), "rules/general");
    assert_eq!(remote.highlighted().unwrap(), "continue");
}

#[test]
fn deleting_asks_first_and_can_be_undone_after_a_restart() {
    let mut remote = Remote::new("en");
    finish(&mut remote, "start");
    remote.act("profiles");
    remote.choose("edit-profile");
    remote.choose("delete-profile");
    assert_eq!(remote.press("ok").status.progress.done, 1);
    remote.choose("delete-profile");
    assert_eq!(remote.choose("confirm-delete-profile").status.progress.done, 0);
    let mut remote = welcomed(remote.restarted(), None);
    remote.act("profiles");
    remote.choose("deleted-1");
    assert_eq!(remote.choose("restore-profile").status.progress.done, 1);
}

#[test]
fn a_name_on_the_command_line_is_one_profile_in_any_letter_case_and_a_kiosk_keeps_none() {
    let mut remote = welcomed(Remote::new("en"), Some("Äijä"));
    finish(&mut remote, "start");
    assert_eq!(welcomed(remote.restarted(), None).scene().page, "main");
    let progress = welcomed(remote.restarted(), Some("ÄIJÄ")).scene().status.progress;
    assert_eq!((progress.profile.as_deref(), progress.done), (Some("Äijä"), 1));
    assert_eq!(welcomed(remote.restarted(), Some("Aija")).scene().status.progress.done, 0);
    let mut public = welcomed(kiosk(), Some("Äijä"));
    assert!(public.scene().status.progress.profile.is_none() && !public.driver.open(&"profiles".into()));
}
