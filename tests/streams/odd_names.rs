//! A lost, a repeated or a foreign name, in a table's header or in a title among other words.

use proptest::{prelude::*, sample::select};

use crate::{
    lost_headers::LOST,
    reading::{CORNER, FIRST, SECOND, fails, read, reads},
    run_order::{
        AXES, COUNTERS, DIRECTIONS, INITIALS, ODD_NAME, Order, any_order, is_turned_or_mirrored,
        table,
    },
    spreadsheet::{FIRST_CELLS, SQUARES, reads_however_saved, reordered, sorted, titled},
    support::board,
};

const FOREIGN: &[&str] = &["to_move", "mover", "by", "first", "sqaure"];

/// `?` takes the names, with this between them.
const TITLES: &[(&str, &str)] = &[
    ("# columns: ?", ","),
    ("columns=[?]", ", "),
    ("Order of cells: ?", " "),
    ("Games of 2026, as ? in this order", ","),
    ("Round 12: ? (from the top, a list of 9)", " "),
];

fn namings() -> Vec<&'static str> {
    [DIRECTIONS, INITIALS, AXES, COUNTERS, &[SQUARES]].concat()
}

/// The lines of a table, with this field at this place in each.
fn with_field(table: &str, place: usize, fields: [&str; 3]) -> String {
    let insert = |(line, field): (&str, &str)| {
        let mut fields: Vec<&str> = line.split(',').collect();
        fields.insert(place, field);
        fields.join(",") + "\n"
    };
    table.lines().zip(fields).map(insert).collect()
}

fn renamed(table: &str, place: usize, name: &str) -> String {
    let (names, records) = table.split_once('\n').unwrap();
    let mut names: Vec<&str> = names.split(',').collect();
    names[place] = name;
    format!("{}\n{records}", names.join(","))
}

fn is_misread(text: &str) -> bool {
    let (boards, error) = read(text);
    error.is_none() && boards != [board(FIRST), board(SECOND)]
}

#[test]
fn a_column_of_marks_never_stands_in_for_a_lost_square() {
    for (names, name) in namings().into_iter().zip(FOREIGN.iter().cycle()) {
        for lost in 0..9 {
            let kept: Vec<usize> = (0..9).filter(|&square| square != lost).collect();
            let eight = reordered(&table(names), &kept);
            let [first, last] = [0, 8].map(|place| with_field(&eight, place, [name, "x", "o"]));
            // Sorted into the very place of the lost one, it is no more than a mistyped name.
            let restored = sorted(&last).replacen(name, names.split(',').nth(lost).unwrap(), 1);
            let is_unseen = restored.starts_with(&sorted(names));
            for table in [sorted(&last), first, last]
                .into_iter()
                .skip(is_unseen.into())
            {
                let place = table.split([',', '\n']).take_while(|other| other != name);
                let column = 1 + place.map(|other| other.len() + 1).sum::<usize>();
                fails(&table, 0, &format!("line 1, column {column}: {ODD_NAME}"));
            }
        }
    }
}

#[test]
fn a_lost_column_is_added_before_any_is_renamed() {
    let eight = SQUARES.replace(",center", "");
    let error = read(format!("{eight},to_move\nX,,,,,,,,O\n")).1.unwrap();
    let cure = "so a square's column may be missing; first add a column of empty cells for any \
        square that has none, and then rename each of the 9 for the square that it holds";
    assert!(error.contains(cure), "{error}");
    reads(&format!("{eight},to_move,center\nX,,,,,,,,O,\n"), &[CORNER]);
}

#[test]
fn an_odd_name_is_harmless_only_between_names_in_order() {
    for names in namings() {
        let list: Vec<&str> = names.split(',').collect();
        for place in 1..8 {
            for name in ["Heart", list[place - 1], list[place + 1]] {
                reads(&renamed(&table(names), place, name), &[FIRST, SECOND]);
            }
        }
        for (place, name) in [(0, "Heart"), (8, "Heart"), (0, list[1]), (8, list[7])] {
            let error = read(renamed(&table(names), place, name)).1;
            assert!(
                error.is_some_and(|error| error.contains(ODD_NAME)),
                "{names} {name}"
            );
        }
    }
}

#[test]
fn an_odd_name_needs_room_in_a_count() {
    for names in [
        "a1,a2,a3,b2,b3,by,c1,c2,c3",
        "a2,a3,away,b1,b2,b3,c1,c2,c3",
        "a,b,by,c,d,e,f,g,h",
        "c0,by,c2,c3,mover,c4,c5,c6,c7",
        "c0,c1,by,mover,c3,c4,c6,c7,c8",
        "m11,m12,m13,by,m21,m22,m31,m32,m33",
    ] {
        assert!(read(table(names)).1.unwrap().contains(ODD_NAME), "{names}");
    }
}

#[test]
fn names_in_order_are_read_among_any_words() {
    for names in namings() {
        for &title in TITLES {
            reads(&titled(&table(names), title), &[FIRST, SECOND]);
        }
        for lead in ["# columns: ", "columns=", "columns "] {
            reads(&format!("{lead}{}", table(names)), &[FIRST, SECOND]);
        }
    }
    let boxes = "Box 1,Box 2,Box 3,Box 4,Box 5,Box 6,Box 7,Box 8,Box 9";
    reads_however_saved(&format!("The grid: {boxes}\n{FIRST_CELLS}\n"), &[FIRST]);
}

#[test]
fn eight_names_with_spaces_are_judged_between_other_words() {
    let text = |numbers: [u8; 8]| {
        let names = numbers.map(|number| format!("Cell {number}")).join(", ");
        format!("The order is {names} in each line\n{FIRST}\n")
    };
    reads(&text([1, 2, 3, 4, 5, 6, 7, 8]), &[FIRST]);
    fails(text([5, 1, 9, 3, 2, 8, 4, 6]), 0, LOST);
}

#[test]
fn only_a_count_that_lost_an_end_may_pass_as_if_it_lost_another() {
    let text = |names: &str| format!("# columns: {names}\n{FIRST}\n");
    reads(&text("c5,c6,c7,c2,c3,c4,c0,c1"), &[FIRST]);
    fails(text("c6,c7,c8,c2,c3,c5,c0,c1"), 0, LOST);
    fails(text("MR,BL,BC,TR,ML,MC,TL,TC"), 0, LOST);
}

proptest! {
    #![proptest_config(crate::forms::seeded())]

    #[test]
    fn a_title_out_of_order_is_refused_among_any_words(
        names in select(namings()), order in any_order(), title in select(TITLES),
    ) {
        let text = titled(&reordered(&table(names), &order), title);
        prop_assert!(!is_misread(&text) || is_turned_or_mirrored(order), "{}", text);
    }

    #[test]
    fn a_lost_a_repeated_or_a_foreign_name_hides_no_shuffle(
        // A count that skips a letter has room for a name where none is missing.
        names in select(namings()).prop_filter("skips I", |names| !names.ends_with("sqJ")),
        order in any_order(),
        [place, other] in [0..9_usize, 0..9_usize],
        foreign in select(FOREIGN),
        title in select(TITLES),
    ) {
        let shuffled = reordered(&table(names), &order);
        let repeated = names.split(',').nth(order[other]).unwrap();
        // Of two names that are the same, either may be the mistyped one.
        let meant = |name| {
            let mut meant = [order; 2];
            meant[1].swap(place, if name == repeated { other } else { place });
            meant.into_iter()
        };
        for name in [foreign, repeated] {
            let table = renamed(&shuffled, place, name);
            let is_unseen = meant(name).any(is_turned_or_mirrored);
            prop_assert!(!is_misread(&table) || is_unseen, "{}", table);
        }
        // A title's names have no places, so one that is gone may have stood anywhere.
        for name in ["", foreign, repeated] {
            let text = titled(&renamed(&shuffled, place, name), title);
            let lost = (name != repeated || place != other).then_some(order[place]);
            let is_unseen = meant(name).any(|order| is_listed_slip(names, order, lost));
            prop_assert!(!is_misread(&text) || is_unseen, "{}", text);
        }
    }
}

/// Whether the manual lists the slip, for a title with these names in this order, less the lost one.
fn is_listed_slip(names: &str, order: Order, lost: Option<usize>) -> bool {
    let kept = |order: Order| {
        order
            .into_iter()
            .filter(move |&square| Some(square) != lost)
    };
    let is_like = |natural: Order| kept(natural).eq(kept(order));
    if COUNTERS.contains(&names) {
        naturals().any(is_like) || lost.is_some_and(|lost| has_lost_another(names, order, lost))
    } else if AXES.contains(&names) {
        naturals().any(is_like)
    } else {
        kept(order).is_sorted()
    }
}

/// A count that has lost its first or last name has no gap, so the others may stand as if it had
/// lost any.
fn has_lost_another(names: &str, order: Order, lost: usize) -> bool {
    let counter = |name: &str| {
        let numbers = name.split(|symbol: char| symbol != '-' && !symbol.is_ascii_digit());
        let numbers: Vec<i32> = numbers.flat_map(str::parse).collect();
        (
            name.replace(|symbol: char| !symbol.is_alphabetic(), ""),
            numbers,
        )
    };
    let counters: Vec<_> = names.split(',').map(counter).collect();
    let rank = |square: usize| {
        counters
            .iter()
            .filter(|&other| *other < counters[square])
            .count()
    };
    let closed_up = |order: Order, gone: usize| {
        let others = order.into_iter().filter(move |&rank| rank != gone);
        others.map(move |rank| rank - usize::from(rank > gone))
    };
    let seen = || closed_up(order.map(rank), rank(lost));
    let fits = |natural| (0..9).any(|gone| closed_up(natural, gone).eq(seen()));
    [0, 8].contains(&rank(lost)) && naturals().any(fits)
}

/// Row by row, and that turned or mirrored.
fn naturals() -> impl Iterator<Item = Order> {
    let steps = [(0, 3, 1), (2, 3, -1), (6, -3, 1), (8, -3, -1)];
    let ways = steps
        .into_iter()
        .flat_map(|(start, a, b): (isize, _, _)| [(start, a, b), (start, b, a)]);
    ways.map(|(start, down, across): (_, isize, isize)| {
        [0, 1, 2, 3, 4, 5, 6, 7, 8]
            .map(|place| (start + place / 3 * down + place % 3 * across).unsigned_abs())
    })
}
