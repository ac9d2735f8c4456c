//! A header without the squares' exact names is followed, or the table is refused.

use proptest::{prelude::*, sample::select};

use crate::{
    forms,
    oracle::Grid,
    reading::{FIRST, SECOND, fails, read, reads},
    spreadsheet::{FIRST_CELLS, SECOND_CELLS, reads_however_saved, reordered, sorted},
    support::board_of,
};

pub const OUT_OF_ORDER: &str = "this name shows that the grid's columns are out of order";
pub const ODD_NAME: &str = "this name does not fit the others";

/// Each gives every square once by its directions.
pub const DIRECTIONS: &[&str] = &[
    "upper_left,upper_center,upper_right,middle_left,center,middle_right,\
     lower_left,lower_center,lower_right",
    "board.top_left,board.top_center,board.top_right,board.middle_left,board.center,\
     board.middle_right,board.bottom_left,board.bottom_center,board.bottom_right",
    "left-top,center-top,right-top,left-middle,center-middle,right-middle,\
     left-bottom,center-bottom,right-bottom",
    "northwest,north,northeast,west,center,east,southwest,south,southeast",
    "TopLeft,Top,TopRight,Left,Mid,Right,BotLeft,Bot,BotRight",
    "robot_top_left,robot_top,robot_top_right,robot_left,robot_mid,robot_right,\
     robot_bottom_left,robot_bottom,robot_bottom_right",
    "up_left,up,up_right,left,center,right,down_left,down,down_right",
    "group_up_left,group_up,group_up_right,group_left,group_centre,group_right,\
     showdown_south_left,group_down,group_down_right",
];

/// Exact names beside a word that they all have.
pub const INITIALS: &[&str] = &[
    "sq_TL,sq_TC,sq_TR,sq_ML,sq_MC,sq_MR,sq_BL,sq_BC,sq_BR",
    "atNW,atN,atNE,atW,atC,atE,atSW,atS,atSE",
    "v_TL,v_T,v_TR,v_L,v_C,v_R,v_BL,v_B,v_BR",
];

/// One scheme for the rows, and another for the columns.
pub const AXES: &[&str] = &[
    "row1_left,row1_middle,row1_right,row2_left,row2_middle,row2_right,\
     row3_left,row3_middle,row3_right",
    "west_3,ctr_3,east_3,west_2,ctr_2,east_2,west_1,ctr_1,east_1",
    "top1,top2,top3,mid1,mid2,mid3,bottom1,bottom2,bottom3",
    "T_left,T_middle,T_right,M_left,M_middle,M_right,B_left,B_middle,B_right",
    "L1,C1,R1,L2,C2,R2,L3,C3,R3",
];

/// Each gives every square but the center, so that no order but its own is read.
const ODD_CENTERS: &[&str] = &[
    "TopLeft,Top,TopRight,Left,Heart,Right,BotLeft,Bot,BotRight",
    "robot_top_left,robot_top,robot_top_right,robot_left,robot,robot_right,\
     robot_bottom_left,robot_bottom,robot_bottom_right",
    "TL,TC,TR,ML,sqaure,MR,BL,BC,BR",
];

pub const COUNTERS: &[&str] = &[
    "cell_0,cell_1,cell_2,cell_3,cell_4,cell_5,cell_6,cell_7,cell_8",
    "Column2,Column3,Column4,Column5,Column6,Column7,Column8,Column9,Column10",
    "stop_1,stop_2,stop_3,stop_4,stop_5,stop_6,stop_7,stop_8,stop_9",
    "laptop_stop_1,laptop_stop_2,laptop_stop_3,laptop_stop_4,laptop_stop_5,laptop_stop_6,\
     laptop_stop_7,laptop_stop_8,laptop_stop_9",
    "cell-1,cell-2,cell-3,cell-4,cell-5,cell-6,cell-7,cell-8,cell-9",
    "cell,cell.1,cell.2,cell.3,cell.4,cell.5,cell.6,cell.7,cell.8",
    "key7,key8,key9,key4,key5,key6,key1,key2,key3",
    "m11,m12,m13,m21,m22,m23,m31,m32,m33",
    "r1c1,r1c2,r1c3,r2c1,r2c2,r2c3,r3c1,r3c2,r3c3",
    "row3col1,row3col2,row3col3,row2col1,row2col2,row2col3,row1col1,row1col2,row1col3",
    "c0r0,c1r0,c2r0,c0r1,c1r1,c2r1,c0r2,c1r2,c2r2",
    "c0r2,c1r2,c2r2,c0r1,c1r1,c2r1,c0r0,c1r0,c2r0",
    "a3,b3,c3,a2,b2,c2,a1,b1,c1",
    "u-1v1,u0v1,u1v1,u-1v0,u0v0,u1v0,u-1v-1,u0v-1,u1v-1",
    "sqA,sqB,sqC,sqD,sqE,sqF,sqG,sqH,sqJ",
];

/// These count too, but are titles only as the fields of a header.
const OTHER_COUNTERS: &[&str] = &[
    "0,1,2,3,4,5,6,7,8",
    "00,01,02,10,11,12,20,21,22",
    "x0y0,x1y0,x2y0,x0y1,x1y1,x2y1,x0y2,x1y2,x2y2",
    "1st,2nd,3rd,4th,5th,6th,7th,8th,9th",
    "1:a,2:a,3:e,4:e,5:e,6:e,7:e,8:e,9:e",
    "a,b,c,d,e,f,g,h,i",
    "aa,ab,ac,ba,bb,bc,ca,cb,cc",
    "aa,bb,cc,dd,ee,ff,gg,hh,ii",
    "one1,two2,three3,four4,five5,six6,seven7,eight8,nine9",
    "あ,い,う,え,お,か,き,く,け",
    "①,②,③,④,⑤,⑥,⑦,⑧,⑨",
];

/// The names of each row share a word, and so do those of each column.
const SHARED_WORDS: &[&str] = &[
    "oben_links,oben_mitte,oben_rechts,mitte_links,mitte_mitte,mitte_rechts,\
     unten_links,unten_mitte,unten_rechts",
    "hautGauche,hautMilieu,hautDroite,milieuGauche,milieuMilieu,milieuDroite,\
     basGauche,basMilieu,basDroite",
    "alto1,alto2,alto3,centro1,centro2,centro3,basso1,basso2,basso3",
    "haut_left,haut_mid,haut_right,milieu_left,milieu_mid,milieu_right,bas_left,bas_mid,bas_right",
    "V1,V2,V3,S1,S2,S3,N1,N2,N3",
    "OL,OM,OR,ML,MM,MR,UL,UM,UR",
    "A_izq,A_med,A_der,C_izq,C_med,C_der,B_izq,B_med,B_der",
    "UL,UC,UR,ML,MC,MR,LL,LC,LR",
    "左上,中上,右上,左中,中中,右中,左下,中下,右下",
];

const UNRELATED_WORDS: &[&str] = &[
    "one,two,three,four,five,six,seven,eight,nine",
    "I,II,III,IV,V,VI,VII,VIII,IX",
    "一,二,三,四,五,六,七,八,九",
    "key_q,key_w,key_e,key_a,key_s,key_d,key_z,key_x,key_c",
    "corner1,edge1,corner2,edge2,center1,edge3,corner3,edge4,corner4",
    "c1,c2,c3,c4,center,c5,c6,c7,c8",
    "n,s,e,w,c,m,p,q,r",
];

pub fn table(names: &str) -> String {
    format!("{names}\n{FIRST_CELLS}\n{SECOND_CELLS}\n")
}

pub fn blames_a_name(error: &str) -> bool {
    error.contains(OUT_OF_ORDER) || error.contains(ODD_NAME)
}

#[track_caller]
fn is_refused(table: &str) {
    let (boards, error) = read(table);
    let is_named = |error: &String| error.starts_with("line 1,") && blames_a_name(error);
    assert!(boards.is_empty() && error.iter().any(is_named), "{table}");
}

#[test]
fn no_header_that_is_in_order_is_lost() {
    let kinds = [
        DIRECTIONS,
        INITIALS,
        AXES,
        ODD_CENTERS,
        COUNTERS,
        OTHER_COUNTERS,
        SHARED_WORDS,
        UNRELATED_WORDS,
    ];
    for names in kinds.concat() {
        reads(&table(names), &[FIRST, SECOND]);
        let beside_others = format!("moves_left,{names},lr\n4,{FIRST_CELLS},0.1\n");
        reads(&beside_others, &[FIRST]);
    }
}

#[test]
fn alphabetical_names_may_show_that_they_are_in_order() {
    for names in [
        "boven_links,boven_midden,boven_rechts,midden_links,midden_midden,midden_rechts,\
         onder_links,onder_midden,onder_rechts",
        "vak_BL,vak_BM,vak_BR,vak_ML,vak_MM,vak_MR,vak_OL,vak_OM,vak_OR",
        "A_left,A_middle,A_right,B_left,B_middle,B_right,C_left,C_middle,C_right",
    ] {
        assert_eq!(sorted(&table(names)), table(names));
        reads(&table(names), &[FIRST, SECOND]);
    }
}

#[test]
fn sorted_directions_are_read_by_their_names() {
    for names in DIRECTIONS {
        reads_however_saved(&sorted(&table(names)), &[FIRST, SECOND]);
    }
    for names in INITIALS {
        reads(&sorted(&table(names)), &[FIRST, SECOND]);
    }
}

#[test]
fn sorted_words_are_refused() {
    for names in [ODD_CENTERS, SHARED_WORDS, UNRELATED_WORDS].concat() {
        is_refused(&sorted(&table(names)));
    }
    // Sorted, these share a letter in the middle row and column, as Dutch does.
    is_refused(&table("CC,CL,CR,LC,LL,LR,UC,UL,UR"));
    is_refused(&table("LL,LM,LR,ML,MM,MR,UL,UM,UR"));
    // One is sorted only as it is written, and the other only without its case.
    is_refused(&table("Eight,Five,Nine,Six,Two,four,one,seven,three"));
    is_refused(&table("Eight,five,Four,nine,One,seven,Six,three,Two"));
}

#[test]
fn one_word_with_repeated_numbers_is_not_alphabetical() {
    reads(
        &table("c1,c2,c3,c1',c2',c3',c1'',c2'',c3''"),
        &[FIRST, SECOND],
    );
}

#[test]
fn the_name_that_shows_the_fault_gets_the_blame() {
    for (names, blamed) in [
        (
            "T_left,T_middle,T_right,M_left,M_right,M_middle,B_left,B_middle,B_right",
            "M_right",
        ),
        (
            "top_1,top_2,top_3,bot_1,bot_2,bot_3,mid_1,mid_2,mid_3",
            "bot_1",
        ),
        ("one,two,three,four,five,six,NE,eight,nine", "NE"),
        (
            "Column10,Column2,Column3,Column4,Column5,Column6,Column7,Column8,Column9",
            "Column10",
        ),
        ("bot1,bot2,bot3,mid4,mid5,mid6,top7,top8,top9", "bot1"),
        ("top2,top1,top3,mid2,mid1,mid3,bot2,bot1,bot3", "top2"),
        ("2,7,6,9,5,1,4,3,8", "2"),
        ("7,8,9,4,5,6,1,3,2", "3"),
        ("r1c1,r2c1,r3c1,r1c2,r2c2,r3c2,r1c3,r2c3,r3c3", "r2c1"),
        ("c1r1,c1r2,c1r3,c2r1,c2r2,c2r3,c3r1,c3r2,c3r3", "c1r2"),
        ("r1c3,r1c2,r1c1,r2c3,r2c2,r2c1,r3c3,r3c2,r3c1", "r1c3"),
        ("OL,OM,OR,ML,MM,MR,UL,UR,UM", "OR"),
        (
            "alto1,alto2,alto3,centro2,centro1,centro3,basso1,basso2,basso3",
            "alto1",
        ),
        (
            "one1,three3,two2,four4,five5,six6,seven7,eight8,nine9",
            "three3",
        ),
        (
            "bottom corner,two,three,four,five,six,seven,eight,nine",
            "bottom corner",
        ),
    ] {
        let column = 4 + names.find(blamed).unwrap();
        let error = format!("line 1, column {column}: {OUT_OF_ORDER}");
        fails(format!("id,{names}\n7,{FIRST_CELLS}\n"), 0, &error);
    }
}

#[test]
fn numbers_out_of_order_show_beside_one_or_two_other_names() {
    for names in [
        "game,c4,c0,c8,c2,c1,c7,c3,c5",
        "c4,c0,c8,one,two,c7,c3,c5,c6",
    ] {
        is_refused(&table(names));
        is_refused(&format!("{names}\n1,{FIRST_CELLS}\n"));
    }
    reads(&table("c0,c1,c2,one,two,c5,c6,c7,c8"), &[FIRST, SECOND]);
    reads(&table("c4,c0,c8,one,two,three,c3,c5,c6"), &[FIRST, SECOND]);
}

#[test]
fn letters_out_of_order_show_beside_another_name() {
    is_refused(&table("ab,aa,ac,ba,bb,bc,ca,cb,turn2"));
}

#[test]
fn letters_mark_a_row_and_a_column_only_before_numbers() {
    let names = "r_c_a1,r_c_b1,r_c_c1,r_c_a2,r_c_b2,r_c_c2,r_c_a3,r_c_b3,r_c_c3";
    reads(&table(names), &[FIRST, SECOND]);
}

pub type Order = [usize; 9];

const IN_ORDER: Order = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/// Whether the order moves only whole rows and whole columns, or makes the one of the other.
fn keeps_lines(order: Order) -> bool {
    let is_line = |[a, b, c]: [usize; 3]| {
        let [a, b, c] = [a, b, c].map(|place| order[place]);
        (a / 3 == b / 3 && b / 3 == c / 3) || (a % 3 == b % 3 && b % 3 == c % 3)
    };
    (0..3).all(|n| is_line([3 * n, 3 * n + 1, 3 * n + 2]) && is_line([n, n + 3, n + 6]))
}

pub fn is_turned_or_mirrored(order: Order) -> bool {
    keeps_lines(order) && order[4] == 4
}

/// Any order, and more often than by chance those that are nearly right.
pub fn any_order() -> impl Strategy<Value = Order> {
    let three = || Just([0, 1, 2]).prop_shuffle();
    let of_lines = (three(), three(), any::<bool>()).prop_map(|(rows, columns, is_transposed)| {
        IN_ORDER.map(|place| {
            let (row, column): (usize, usize) = (rows[place / 3], columns[place % 3]);
            if is_transposed {
                3 * column + row
            } else {
                3 * row + column
            }
        })
    });
    let one_swap = (0..9_usize, 0..9_usize).prop_map(|(a, b)| {
        let mut order = IN_ORDER;
        order.swap(a, b);
        order
    });
    prop_oneof![Just(IN_ORDER).prop_shuffle(), of_lines, one_swap]
}

/// The error, or else whether the boards are those that were meant.
fn is_read_right(names: &str, order: Order, grids: &[Grid]) -> Result<bool, String> {
    let record = |&grid| forms::fill("?,?,?,?,?,?,?,?,?\n", grid, ".");
    let records: String = grids.iter().map(record).collect();
    match read(reordered(&format!("{names}\n{records}"), &order)) {
        (boards, None) => Ok(boards.into_iter().eq(grids.iter().copied().map(board_of))),
        (boards, Some(error)) => {
            assert!(boards.is_empty() && blames_a_name(&error), "{error}");
            Err(error)
        }
    }
}

fn grids() -> impl Strategy<Value = [Grid; 3]> {
    prop::array::uniform3(forms::any_grid())
}

proptest! {
    #![proptest_config(forms::seeded())]

    #[test]
    fn directions_are_followed_in_any_order(
        names in select([DIRECTIONS, INITIALS].concat()), order in any_order(), grids in grids(),
    ) {
        prop_assert_eq!(is_read_right(names, order, &grids), Ok(true));
    }

    #[test]
    fn an_odd_center_is_in_order_or_refused(
        names in select(ODD_CENTERS), order in any_order(), grids in grids(),
    ) {
        prop_assert_ne!(is_read_right(names, order, &grids), Ok(false));
    }

    #[test]
    fn under_counters_a_board_is_at_worst_turned_or_mirrored(
        names in select([COUNTERS, OTHER_COUNTERS, AXES].concat()), order in any_order(), grids in grids(),
    ) {
        let is_misread = is_read_right(names, order, &grids) == Ok(false);
        prop_assert!(!is_misread || is_turned_or_mirrored(order));
    }

    #[test]
    fn under_shared_words_at_worst_whole_rows_or_columns_move(
        names in select(SHARED_WORDS), order in any_order(), grids in grids(),
    ) {
        let is_misread = is_read_right(names, order, &grids) == Ok(false);
        prop_assert!(!is_misread || keeps_lines(order));
    }
}
