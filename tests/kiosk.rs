//! The kiosk as it is installed: its config, its counts, and the real loop on SDL's dummy drivers.
#![cfg(target_os = "linux")]

use assert_cmd::cargo::cargo_bin;
use serde_json::Value;
use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::net::UnixDatagram;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A home folder, which is also the working folder.
struct Machine(tempfile::TempDir);

struct Running {
    child: Child,
    log: mpsc::Receiver<String>,
}

impl Machine {
    /// The config is the user's own. Nothing is announced to a real TV.
    fn with_config(config: &str) -> Machine {
        let machine = Machine(tempfile::tempdir().unwrap());
        machine.write(".config/shakki/config.toml", &format!("cec = false\n{config}"));
        machine
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(cargo_bin!("shakki"));
        command.args(args).current_dir(&self.0).env_clear().env("HOME", self.0.path());
        command.envs(std::env::vars_os().filter(|(name, _)| name == "PATH" || name == "LD_LIBRARY_PATH"));
        command
    }

    /// The status, standard output and standard error.
    fn run(&self, args: &[&str]) -> (Option<i32>, String, String) {
        let output = self.command(args).output().unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    }

    /// The last screen, and standard error.
    fn drive(&self, options: &str, keys: &str) -> (Value, String) {
        let args: Vec<&str> = ["drive", "--keys", keys].into_iter().chain(options.split_whitespace()).collect();
        let (status, screens, log) = self.run(&args);
        assert_eq!(status, Some(0), "{log}");
        (serde_json::from_str(screens.lines().last().unwrap()).unwrap(), log)
    }

    fn play(&self, options: &str, environment: &[(&str, &str)]) -> Running {
        let mut command = self.command(&["--size", "480x270"]);
        command.args(options.split_whitespace()).envs(environment.iter().copied());
        command.envs([("SDL_VIDEODRIVER", "dummy"), ("SDL_AUDIODRIVER", "dummy"), ("SHAKKI_LOG", "shakki=debug")]);
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let (lines, (sender, log)) = (BufReader::new(child.stderr.take().unwrap()).lines(), mpsc::channel());
        std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Running { child, log }
    }
}

impl Running {
    fn logs(&self, text: &str) {
        while !self.log.recv_timeout(PATIENCE).unwrap_or_else(|_| panic!("never logged: {text}")).contains(text) {}
    }

    /// Sends SIGTERM, and returns the exit status.
    fn stop(mut self) -> Option<i32> {
        assert!(Command::new("sh").arg("-c").arg(format!("kill {}", self.child.id())).status().unwrap().success());
        self.child.wait().unwrap().code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

const CONFIG: &str = "--config .config/shakki/config.toml";

#[test]
fn systemd_hears_ready_and_then_the_watchdog_even_when_closed() {
    let closed = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"].map(|day| format!("hours.{day} = \"closed\"\n"));
    let machine = Machine::with_config(&closed.concat());
    let (path, mut buffer) = (machine.path("notify"), [0; 64]);
    let socket = UnixDatagram::bind(&path).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    let service = [("NOTIFY_SOCKET", path.to_str().unwrap()), ("WATCHDOG_USEC", "60000"), ("STATE_DIRECTORY", "state")];
    let player = machine.play("", &service);
    let mut hear = || socket.recv(&mut buffer).map(|length| buffer[..length].to_vec()).unwrap();
    assert_eq!([hear(), hear(), hear()], [&b"READY=1\n"[..], b"WATCHDOG=1\n", b"WATCHDOG=1\n"]);
    // Only a kiosk has hours, and the service is one unless the config says otherwise.
    player.logs("shakki: closed");
    drop(socket);
    assert_eq!(player.stop(), Some(0));
}

#[test]
fn a_missing_screen_is_a_failure() {
    let machine = Machine::with_config("");
    let output = machine.command(&["--kiosk"]).env("SDL_VIDEODRIVER", "x11").output().unwrap();
    let log = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(log.contains("there is no display"), "{log}");
}

#[test]
fn a_kiosk_counts_what_is_used_and_saves_no_visit() {
    let machine = Machine::with_config("mode = \"kiosk\"\nstats = true\nlanguage = \"en\"");
    for _ in 0..2 {
        let player = machine.play("--state state --start rules/pawn", &[]);
        player.logs("shakki: open");
        assert_eq!(player.stop(), Some(0));
    }
    let (status, table, _) = machine.run(&["stats", "--state", "state"]);
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split(',').collect()).collect();
    let total = |name| rows.iter().filter(|row| row[1] == name).map(|row| row[2].parse::<u32>().unwrap()).sum::<u32>();
    assert_eq!((status, &rows[0][..]), (Some(0), &["date", "name", "count"][..]));
    assert_eq!((total("lang/en"), total("page/rules/pawn")), (2, 2));
    assert_eq!(fs::read_dir(machine.path("state")).unwrap().count(), 1);
}

#[test]
fn stats_quotes_its_fields_and_names_a_damaged_day() {
    let machine = Machine::with_config("");
    machine.write("state/stats/2026-03-01.toml", "format = 1\n[counts]\nvisits = 3\n'page/a,\"b' = 1\n");
    machine.write("state/stats/2026-03-02.toml", "format = 1\n[cou");
    let (status, table, log) = machine.run(&["stats", "--state", "state"]);
    assert_eq!(table, "date,name,count\n2026-03-01,\"page/a,\"\"b\",1\n2026-03-01,visits,3\n");
    assert!(status == Some(1) && log.contains("2026-03-02.toml: it is damaged"), "{log}");
}

#[test]
fn a_voice_that_dies_is_logged_and_the_player_goes_on() {
    let voice = r#"voice = ["sh", "-c", "cat > spoken-{lang}; exit 3"]"#;
    let machine = Machine::with_config(&format!("speech = true\n{voice}"));
    let player = machine.play("--lang en --start rules/pawn", &[]);
    player.logs("cannot speak with sh");
    assert!(fs::read_to_string(machine.path("spoken-en")).unwrap().to_lowercase().contains("pawn"));
    assert_eq!(player.stop(), Some(0));
}

#[test]
fn drive_reads_only_a_config_that_is_named() {
    let machine = Machine::with_config("language = \"en\"\nwelcome.en = \"Hello { $x }\"\nhide = [\"games\"]");
    assert_eq!(machine.drive("", "").0["lang"], "fi");
    let (screen, log) = machine.drive(CONFIG, "");
    assert_eq!((screen["lang"].as_str(), log.as_str()), (Some("en"), ""));
    assert!(screen["texts"].as_array().unwrap().contains(&"Hello { $x }".into()));
    assert!(!screen["children"].as_array().unwrap().contains(&"games".into()));
}

#[test]
fn mistakes_are_named_with_their_lines_and_the_rest_applies() {
    let machine = Machine::with_config(
        "mode = \"kiosk\"\nlanguage = \"xx\"\nidel = 3\ndisc = \"gone\"\nidle = 5\nhide = [\"gmes\"]",
    );
    let (screen, log) = machine.drive(CONFIG, "wait 25000");
    assert_eq!(screen["attract"], true);
    for mistake in [":3: language", ":4: idel", "Did you mean idle?", "config.toml:5: disc", ":7: hide"] {
        assert!(log.contains(mistake), "{log}");
    }
    assert_eq!(machine.drive(&format!("{CONFIG} --idle 6"), "wait 25000").0["attract"], false);
}

#[test]
fn a_missing_folder_or_config_stops_anything_but_a_kiosk() {
    let machine = Machine::with_config("");
    for flag in ["--disc", "--config"] {
        let (status, _, log) = machine.run(&["drive", flag, "gone"]);
        assert!(status == Some(1) && log.contains("gone"), "{log}");
        assert!(machine.drive(&format!("--kiosk {flag} gone"), "").1.contains("gone"));
    }
}

#[test]
fn home_remembers_over_the_config_and_a_flag_wins_over_both() {
    let machine = Machine::with_config("mode = \"home\"\nlanguage = \"fi\"");
    let lang = |flags: &str, keys| machine.drive(&format!("{CONFIG} --state state {flags}"), keys).0["lang"].clone();
    assert_eq!(lang("", "lang wait 3600000"), "en");
    assert_eq!([lang("", ""), lang("--lang fi", ""), lang("--kiosk", ""), lang("", "")], ["en", "fi", "fi", "en"]);
}
