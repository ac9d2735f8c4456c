//! The formats in which serde's usual course would give a wrong board, or lose one.

use core::any::type_name;

#[derive(PartialEq, Eq)]
pub(super) enum Format {
    Csv,
    Ron,
    Toml,
}

impl Format {
    /// The format whose error type is `E`, by the name of its crate.
    ///
    /// Nothing else tells a value which format it is in, and the error type survives even serde's
    /// buffering. Rust does not promise these names, so `None` must never lead to a refusal.
    pub fn of<E>() -> Option<Self> {
        match type_name::<E>().split_once("::")?.0 {
            "csv" | "csv_async" => Some(Self::Csv),
            "ron" => Some(Self::Ron),
            "toml" | "toml_edit" | "basic_toml" => Some(Self::Toml),
            _ => None,
        }
    }
}
