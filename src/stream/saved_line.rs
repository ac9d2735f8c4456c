use std::string::String;

/// A line that is kept until later ones show what it is.
#[derive(Clone)]
pub(super) struct SavedLine {
    pub text: String,
    pub number: u64,
}

impl SavedLine {
    pub fn new(text: &str, number: u64) -> Self {
        let text = text.into();
        Self { text, number }
    }
}
