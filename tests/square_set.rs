//! Every set of squares, and every pair of them, beside plain lists.

mod oracle;
mod support;

use support::indexes;
use tictactoe_lookup::{Square, SquareSet};

fn sets() -> Vec<(SquareSet, Vec<usize>)> {
    let list = |bits: u16| (0..9).filter(|index| bits >> index & 1 == 1).collect();
    let set = |bits| SquareSet::from_bits(bits).unwrap();
    (0..512).map(|bits| (set(bits), list(bits))).collect()
}

/// The bits of the squares that pass, so that a wrong high bit would show.
fn bits_where(passes: impl Fn(&usize) -> bool) -> u16 {
    (0..9).filter(passes).map(|index| 1 << index).sum()
}

#[test]
fn only_nine_bits_make_a_set() {
    assert!((0..512).eq(sets().iter().map(|(set, _)| set.bits())));
    assert!((512..=u16::MAX).all(|bits| SquareSet::from_bits(bits).is_none()));
    assert_eq!((SquareSet::EMPTY.bits(), SquareSet::FULL.bits()), (0, 511));
    assert_eq!(SquareSet::default(), SquareSet::EMPTY);
}

#[test]
fn every_set_behaves_as_a_sorted_list() {
    for (set, list) in sets() {
        let twice = list.iter().chain(&list).map(|&index| Square::ALL[index]);
        assert_eq!(twice.collect::<SquareSet>(), set);
        assert_eq!((set.len(), set.is_empty()), (list.len(), list.is_empty()));
        assert_eq!(set.first().map(Square::index), list.first().copied());
        assert_eq!((!set).bits(), bits_where(|n| !list.contains(n)));
        assert_eq!(set.complement(), !set);
        for (index, square) in Square::ALL.into_iter().enumerate() {
            assert_eq!(set.contains(square), list.contains(&index));
            let with = bits_where(|n| list.contains(n) || *n == index);
            let without = bits_where(|n| list.contains(n) && *n != index);
            assert_eq!(set.with(square).bits(), with);
            assert_eq!(set.without(square).bits(), without);
        }
    }
}

#[test]
fn every_set_iterates_from_both_ends_in_any_order() {
    for (set, list) in sets() {
        assert_eq!(indexes(set), list);
        for ends in 0..512 {
            let (mut squares, mut expected) = (set.iter(), list.iter().copied());
            for step in 0..10 {
                assert_eq!(squares.size_hint(), expected.size_hint());
                let (square, index) = match ends >> step & 1 {
                    0 => (squares.next(), expected.next()),
                    _ => (squares.next_back(), expected.next_back()),
                };
                assert_eq!(square.map(Square::index), index);
            }
        }
    }
}

#[test]
fn every_pair_combines_as_lists_do() {
    let sets = sets();
    for &(a, ref in_a) in &sets {
        for &(b, ref in_b) in &sets {
            let expected = [
                bits_where(|n| in_a.contains(n) || in_b.contains(n)),
                bits_where(|n| in_a.contains(n) && in_b.contains(n)),
                bits_where(|n| in_a.contains(n) && !in_b.contains(n)),
            ];
            let mut assigned = [a; 3];
            assigned[0] |= b;
            assigned[1] &= b;
            assigned[2] -= b;
            let by_method = [a.union(b), a.intersection(b), a.difference(b)];
            for results in [by_method, [a | b, a & b, a - b], assigned] {
                assert_eq!(results.map(SquareSet::bits), expected);
            }
            let mut extended = a;
            extended.extend(b);
            assert_eq!(extended.bits(), expected[0]);
        }
    }
}
