//! The names that follow one scheme, wherever they stand, and the orders that it allows them.

use std::vec::Vec;

use super::needed;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scheme {
    /// Each follower says which square it is, and its key is that square's index.
    Squares,
    /// Both the rows and the columns show their order.
    TwoAxes,
    /// The rows or the columns have unknown words, which could change places.
    OpenAxes,
    /// Each follower's key is its rank.
    Count,
}

/// The key that belongs at each place of a run, or `None` where no follower does.
pub(super) type Order = [Option<usize>; 9];

pub(super) struct Followers {
    pub scheme: Scheme,
    /// For each name that follows, a number below nine, which is the same if the name is.
    pub keys: Vec<Option<usize>>,
    /// How many keys differ.
    pub count: usize,
    /// The likeliest comes first.
    pub orders: Vec<Order>,
}

impl Followers {
    /// `None` if too few names follow to make a scheme.
    pub fn new(scheme: Scheme, keys: Vec<Option<usize>>, mut orders: Vec<Order>) -> Option<Self> {
        let mut is_present = [false; 9];
        for &key in keys.iter().flatten() {
            is_present[key] = true;
        }
        for place in orders.as_flattened_mut() {
            place.take_if(|key| !is_present[*key]);
        }
        let count = is_present.into_iter().filter(|&is| is).count();
        (count >= needed(keys.len())).then_some(Self {
            scheme,
            keys,
            count,
            orders,
        })
    }
}
