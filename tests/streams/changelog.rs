//! Each upgrade step for text in `CHANGELOG.md`, on each kind of input that it is offered for.

use crate::{
    reading::{CORNER, DRAWN, EMPTY, FIRST, SECOND, read, reads},
    spreadsheet::{FIRST_CELLS, NAMES, SECOND_CELLS, SQUARES, aligned, reordered, sorted},
};

const BLANK_CELLS: &str = "x,,o,o,o,,x,x,x";

/// The changelog has the step, `old` is refused, and `new` gives the boards.
#[track_caller]
fn upgrades(step: &str, old: &str, new: &str, boards: &[&str]) {
    let changelog = include_str!("../../CHANGELOG.md");
    assert!(changelog.contains(&format!("\n### {step}")), "{step}");
    assert!(read(old).1.is_some(), "{old:?} was read");
    reads(new, boards);
}

#[test]
fn put_the_names_in_order() {
    for names in [
        "TL,TC,TR,ML,MC,MR,BL,BC,BR",
        "`TL`,`TC`,`TR`,`ML`,`MC`,`MR`,`BL`,`BC`,`BR`",
        "northwest,north,northeast,west,center,east,southwest,south,southeast",
    ] {
        let out_of_order = reordered(names, &[6, 7, 8, 3, 4, 5, 0, 1, 2]);
        reads(&format!("{out_of_order}{FIRST_CELLS}\n"), &["XXX/OO./X.O"]);
        reads(&format!("{names}\n{FIRST_CELLS}\n"), &[FIRST]);
    }
}

#[test]
fn rename_each_column_for_its_square() {
    for names in [
        "TR,a2,a3,b1,b2,b3,c1,c2,c3",
        "T_right,T_middle,T_left,M_right,M_middle,M_left,B_right,B_middle,B_left",
        "low_a,low_b,low_c,mid_a,mid_b,mid_c,top_a,top_b,top_c",
        "mid,one,two,three,four,five,six,seven,eight",
        "2,7,6,9,5,1,4,3,8",
        "TL,TC,TR,ML,MC,MR,BL,BC,sqaure",
        "Heart,Top,TopRight,Left,TopLeft,Right,BotLeft,Bot,BotRight",
        "CC,CL,CR,LC,LL,LR,UC,UL,UR",
        "r1c1,r2c1,r3c1,r1c2,r2c2,r3c2,r1c3,r2c3,r3c3",
        "alfa,bravo,charlie,delta,echo,foxtrot,golf,hotel,india",
        "red_a,green_a,red_b,green_b,red_c,green_c,white,black,grey",
    ] {
        let [old, new] = [names, SQUARES].map(|names| format!("{names}\n{FIRST_CELLS}\n"));
        upgrades("Add any lost column", &old, &new, &[FIRST]);
    }
}

#[test]
fn put_a_space_for_each_line_break() {
    let table = |between| format!("\"game{between}number\",{NAMES}\n7,{FIRST_CELLS}\n");
    upgrades("Put a space", &table("\n"), &table(" "), &[FIRST]);
}

#[test]
fn write_dots() {
    const STEP: &str = "Write `.` for every empty cell\n";
    upgrades(STEP, "x,b,o,o,o,,x,x,x", "x,.,o,o,o,.,x,x,x", &[FIRST]);
    let indented = "\t\tX  \n\t\t O \n\t\t  X\n";
    upgrades(
        STEP,
        indented,
        &indented.replace(' ', "."),
        &["X../.O./..X"],
    );
    let dashed = "|X|-|O|\n|-|-|-|\n|O|X|-|\n| | | |\n";
    upgrades(STEP, dashed, &dashed.replace('-', "."), &["X.O/.../OX."]);
}

#[test]
fn start_with_a_count() {
    let full = "X-O\nOO-\nXXX\n---\n".repeat(3);
    let dividers_as_rows = [FIRST, ".../X.O/OO.", "XXX/.../X.O", "OO./XXX/..."];
    for (old, boards) in [
        ("X.O\nOO.\nXXX\n.........\n", &[FIRST, EMPTY][..]),
        ("X.OOO.XXX\n_________\n", &[FIRST, EMPTY]),
        ("XOXXOOOXX\n---------\n", &[DRAWN, EMPTY]),
        (&full, &dividers_as_rows),
        (&"X|-|-\n-|-|-\n".repeat(3), &["X../.../X..", ".../X../..."]),
        ("Games\n---------\nX--------\n", &[EMPTY, CORNER]),
        ("#\n---------\nX--------\n", &[EMPTY, CORNER]),
        (
            &format!("{NAMES},winner\n{BLANK_CELLS},x\n,,,,,,,,,\n"),
            &[FIRST, EMPTY],
        ),
        (
            &format!("name,{NAMES}\nStart,,,,,,,,,\nEnd,{BLANK_CELLS}\n"),
            &[EMPTY, FIRST],
        ),
        (
            &format!("game,{NAMES},class\n1,{BLANK_CELLS},1\n,,,,,,,,,,0\n"),
            &[FIRST, EMPTY],
        ),
    ] {
        let new = format!("{}\n{old}", boards.len());
        upgrades("Start with a count", old, &new, boards);
    }
}

#[test]
fn write_dots_and_start_with_a_count() {
    const STEP: &str = "Write `.` for every empty cell, and start with a count";
    let old = "X|-|O\nO|O|-\nX|X|X\n---------\nX--------\n";
    let new = format!("3\n{}", old.replace('-', "."));
    upgrades(STEP, old, &new, &[FIRST, EMPTY, CORNER]);
}

#[test]
fn put_a_blank_line_for_each_gap() {
    for count in ["", "2\n"] {
        let table =
            |gap| format!("{count}{NAMES},result\n{BLANK_CELLS},won\n{gap}\n{BLANK_CELLS},won\n");
        upgrades(
            "Put a blank line",
            &table(",,,,,,,,,"),
            &table(""),
            &[FIRST; 2],
        );
    }
}

#[test]
fn split_the_rows_alike() {
    let old = "X.O\nO O .\nx,x,x\n";
    upgrades(
        "Split all three rows alike",
        old,
        "X . O\nO O .\nx x x\n",
        &[FIRST],
    );
}

#[test]
fn join_wide_rows_or_count_them() {
    let old = "X.O  OO.  XXX\nO.X  XX.  OOO\n";
    for new in [old.replace("  ", "/"), format!("2\n{old}")] {
        upgrades("Join a grid's rows", old, &new, &[FIRST, SECOND]);
    }
}

#[test]
fn remove_the_line() {
    for title in ["|Games|", "Game 1: X0X", "Games,,,,,,,,"] {
        let old = format!("{title}\n{BLANK_CELLS}\n");
        upgrades("Remove the line", &old, BLANK_CELLS, &[FIRST]);
    }
    let table = format!("id,{NAMES},class\n1,{BLANK_CELLS},1\n");
    upgrades(
        "Remove the line",
        &format!("{table},,,,,,,,,,1\n"),
        &table,
        &[FIRST],
    );
}

#[test]
fn give_every_line_the_same_columns() {
    const STEP: &str = "Give every line the same columns";
    let records = |last| format!("{FIRST_CELLS},late\n{SECOND_CELLS}{last}\n");
    let under = |header: &str, last| format!("{header}\n{}", records(last));
    let with_note = format!("{NAMES},note");
    for (old, new) in [
        (records(""), records(",")),
        (under(&with_note, ""), under(&with_note, ",")),
        (
            under(NAMES, ",early"),
            under(&format!("{NAMES},"), ",early"),
        ),
    ] {
        upgrades(STEP, &old, &new, &[FIRST, SECOND]);
    }
    let by_r = format!("turn,{NAMES}\n1,O,{BLANK_CELLS}\n");
    upgrades(STEP, &by_r, &format!(",{by_r}"), &[FIRST]);
}

#[test]
fn name_the_squares() {
    for table in [
        format!("?,comment\n{BLANK_CELLS},\n"),
        format!("?,1,2,3,4,5,6,7,8,9\n{FIRST_CELLS},{SECOND_CELLS}\n"),
        format!("game,,?\n1,x,{FIRST_CELLS}\n"),
        format!("?,note_________\n{FIRST_CELLS},won\n"),
    ] {
        let [old, new] = [NAMES, SQUARES].map(|names| table.replace('?', names));
        upgrades("Name the nine squares", &old, &new, &[FIRST]);
    }
}

#[test]
fn name_the_spare_column() {
    for (cells, value) in [(BLANK_CELLS, "look again"), (FIRST_CELLS, "x")] {
        let table = |name| format!("{NAMES},{name}\n{cells},{value}\n");
        upgrades(
            "Name the column `note`",
            &table(""),
            &table("note"),
            &[FIRST],
        );
    }
}

#[test]
fn keep_one_header_with_commas() {
    let new = "BR,BC,BL,MR,MC,ML,TR,TC,TL\nx,x,x,b,o,o,o,b,x\n";
    for old in [
        new.replace(',', " "),
        new.replacen(',', ";", 8),
        new.replacen(",TL", "", 1),
        format!("\"{new}"),
        new.replacen('\n', &format!("\n{NAMES}\n"), 1),
        format!("{NAMES}\n# {new}"),
        new.replacen('\n', &format!("\n# {SQUARES}\n"), 1)
            .replace(',', " "),
        format!(
            "\"cell {}\"\n{FIRST}\n",
            "4,0,8,2,1,7,3,5,6".replace(',', "\" \"cell ")
        ),
        format!("# {}{FIRST}\n", sorted(SQUARES).replace(',', "\n# ")),
        format!("{}{FIRST}\n", sorted(SQUARES).replace([',', '-'], " ")),
    ] {
        upgrades("Keep one header", &old, new, &[FIRST]);
    }
}

#[test]
fn remove_a_title_of_moves() {
    for moves in [
        "e5 d4 f6 f4 e4 e6 d5",
        "Played: e5 d4 f6 f4 e4 e6 d5 f5 d6",
        "run2 run1 run3",
    ] {
        upgrades(
            "Remove the line",
            &format!("{moves}\n{FIRST}\n"),
            FIRST,
            &[FIRST],
        );
    }
    let rows = "X . O\nO O .\nX X X\n";
    let names = "a1 a2 a3 b1 b2 b3 c1";
    upgrades(
        "Remove the line",
        &format!("{names}\n{rows}"),
        rows,
        &[FIRST],
    );
}

#[test]
fn save_the_table_with_commas() {
    let new = format!("{NAMES}\n1,{FIRST_CELLS}\n");
    upgrades("Save the table", &new.replace(',', " "), &new, &[FIRST]);
    let new = format!("{}\n{FIRST_CELLS}\n", SQUARES.replace('-', " "));
    upgrades("Save the table", &aligned(&new), &new, &[FIRST]);
}

#[test]
fn remove_the_hash_that_starts_a_record() {
    for id in ["# 7", "#7"] {
        let old = format!("id,{NAMES}\n{id},{FIRST_CELLS}\n8,{SECOND_CELLS}\n");
        upgrades(
            "Remove the `#`",
            &old,
            &old.replace('#', ""),
            &[FIRST, SECOND],
        );
    }
}

#[test]
fn space_each_row_evenly() {
    let [old, new] = ["X  . O", "X . O"].map(|row| format!("# {NAMES}\n{row}\nO O .\nX X X\n"));
    upgrades("Space each row evenly", &old, &new, &[FIRST]);
}

#[test]
fn put_a_blank_line_between_a_comment_and_cells() {
    let file = |gap| format!("2\n# X first\n{gap}_________\nX........\n");
    upgrades(
        "Put a blank line between",
        &file(""),
        &file("\n"),
        &[EMPTY, CORNER],
    );
}

#[test]
fn keep_only_the_header_that_holds() {
    let table = format!("# {SQUARES}\n{FIRST_CELLS}\n");
    let old = format!("id,{NAMES}\n{table}");
    upgrades("Keep only the header", &old, &table, &[FIRST]);
}

#[test]
fn move_a_quoted_comment_above_the_header() {
    let comment = "\"# X first, then O\",,,,,,,,";
    let [old, new] = [[NAMES, comment], [comment, NAMES]]
        .map(|top| format!("{}\n{FIRST_CELLS}\n", top.join("\n")));
    upgrades("Move a quoted comment", &old, &new, &[FIRST]);
}

#[test]
fn read_each_part_on_its_own() {
    let table = format!("{FIRST_CELLS},won\n");
    for other in [
        SECOND.to_owned(),
        format!("7,{SECOND_CELLS}"),
        SECOND_CELLS.replace(',', ";"),
    ] {
        upgrades(
            "Read each part on its own",
            &format!("{table}{other}"),
            &table,
            &[FIRST],
        );
        reads(&other, &[SECOND]);
    }
}
