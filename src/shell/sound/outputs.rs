//! ALSA's sound outputs, for a player that has the machine to itself. Its default is often no way to the TV.

use std::fs;
use std::path::Path;

#[derive(Debug, PartialEq)]
pub struct Output {
    /// As the config's `sound` names it.
    pub name: String,
    /// As ALSA opens it. It is never taken from a config, since such a name can run a command.
    pub device: String,
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<String> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    names
}

/// The one to use unless another is named comes first: HDMI with a screen on it, then the plain ones.
pub fn outputs(root: &Path) -> Vec<Output> {
    let text = |path: &Path| fs::read_to_string(path).unwrap_or_default();
    let (cards, screens) = (root.join("proc/asound"), root.join("sys/class/drm"));
    let is_connected = |port: &str| {
        let mut connectors = names_in(&screens).into_iter().filter(|name| name.ends_with(port));
        connectors.any(|name| text(&screens.join(name).join("status")).trim() == "connected")
    };
    let mut outputs = Vec::new();
    for card in names_in(&cards).iter().filter(|name| name.starts_with("card")).map(|name| cards.join(name)) {
        let (id, files) = (text(&card.join("id")).trim().to_owned(), names_in(&card));
        let hdmi = |name: String| Output { name, device: format!("plug:'hdmi:CARD={id},DEV=0'") };
        if let Some(number) = id.strip_prefix("vc4hdmi") {
            let port = format!("HDMI-A-{}", number.parse().unwrap_or(0) + 1);
            outputs.push((if is_connected(&port) { 0 } else { 2 }, hdmi(id.clone())));
            continue;
        }
        let has_screen =
            |name: &String| text(&card.join(name)).lines().any(|it| it.split_whitespace().eq(["eld_valid", "1"]));
        if files.iter().filter(|name| name.starts_with("eld#")).any(has_screen) {
            outputs.push((0, hdmi(format!("{id}-hdmi"))));
        }
        if files.iter().any(|name| name == "pcm0p") {
            outputs.push((1, Output { device: format!("sysdefault:CARD={id}"), name: id }));
        }
    }
    outputs.sort_by_key(|(rank, _)| *rank);
    outputs.into_iter().map(|(_, output)| output).collect()
}

/// The place of the named one, or else of the first.
pub fn chosen(outputs: &[Output], name: Option<&str>) -> usize {
    outputs.iter().position(|output| Some(output.name.as_str()) == name).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(files: &[(&str, &str)]) -> Vec<String> {
        let root = tempfile::tempdir().unwrap();
        files.iter().for_each(|(path, text)| crate::shell::atomic::write(&root.path().join(path), text).unwrap());
        outputs(root.path()).into_iter().map(|output| output.name).collect()
    }

    #[test]
    fn the_hdmi_port_with_a_screen_comes_before_the_headphones() {
        let pi = [
            ("proc/asound/card0/id", "Headphones\n"),
            ("proc/asound/card0/pcm0p/info", ""),
            ("proc/asound/card1/id", "vc4hdmi0\n"),
            ("proc/asound/card2/id", "vc4hdmi1\n"),
            ("sys/class/drm/card1-HDMI-A-1/status", "disconnected\n"),
            ("sys/class/drm/card1-HDMI-A-2/status", "connected\n"),
        ];
        assert_eq!(names(&pi), ["vc4hdmi1", "Headphones", "vc4hdmi0"]);
        let pc = |eld| {
            [
                ("proc/asound/card0/id", "PCH\n"),
                ("proc/asound/card0/pcm0p/info", ""),
                ("proc/asound/card0/eld#2.0", eld),
            ]
        };
        assert_eq!(names(&pc("monitor_present\t\t1\neld_valid\t\t1\n")), ["PCH-hdmi", "PCH"]);
        assert_eq!(names(&pc("monitor_present\t\t0\neld_valid\t\t0\n")), ["PCH"]);
    }
}
