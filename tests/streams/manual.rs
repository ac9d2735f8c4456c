//! The files that `docs/formats.md` opens with.

use crate::reading::{FIRST, SECOND, reads};

#[test]
fn each_file_that_works_holds_the_same_two_grids() {
    let manual = include_str!("../../docs/formats.md");
    let is_wanted = |section: &&str| section.starts_with("Files that work");
    let section = manual.split("\n## ").find(is_wanted).unwrap();
    let files: Vec<&str> = section.split("```").skip(1).step_by(2).collect();
    assert_eq!(files.len(), 5);
    for file in files {
        reads(file.strip_prefix("text\n").unwrap(), &[FIRST, SECOND]);
    }
}
