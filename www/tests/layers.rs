//! The compiler lets the modules of one crate import each other in a circle. This does not.

use std::fs;
use std::path::{Path, PathBuf};

/// Each part of `src`, and the parts that it may use.
const LAYERS: [(&str, &[&str]); 5] = [
    ("ui", &["app", "ui"]),
    ("figure", &["ui", "figure"]),
    ("services", &["services"]),
    ("views", &["app", "ui", "figure"]),
    ("shell", &["app", "ui", "figure", "services", "views", "shell"]),
];

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

#[test]
fn each_part_uses_only_those_below_it() {
    for (part, allowed) in LAYERS {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(part);
        for file in files(&folder) {
            let source = fs::read_to_string(&file).unwrap();
            for path in source.split("crate::").skip(1) {
                let used = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
                assert!(allowed.contains(&used), "{} uses `crate::{used}`", file.display());
            }
            let source = source.split("#[cfg(test)]").next().unwrap();
            let depth =
                file.strip_prefix(&folder).unwrap().iter().count() - usize::from(file.ends_with("mod.rs"));
            let climbs_out = depth > 0 && source.contains(&"super::".repeat(depth));
            assert!(part != "views" || !climbs_out, "{} uses another view", file.display());
        }
    }
}
