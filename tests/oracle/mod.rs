//! Tic-tac-toe written again, slowly and plainly, on arrays of letters.
//!
//! It takes nothing from the crate, so agreement between the two is evidence.

#![allow(dead_code, reason = "each test file uses its own part")]

/// Nine of `X`, `O` and `.`, row by row.
pub type Grid = [char; 9];

pub const EMPTY: Grid = ['.'; 9];

/// Every grid, counting like an odometer whose fastest wheel is the top left square.
pub fn grids() -> Vec<Grid> {
    let mut grids = vec![EMPTY];
    for square in 0..9 {
        let marked = |mark| grids.iter().map(move |&grid| put(grid, square, mark));
        grids = ['.', 'X', 'O'].into_iter().flat_map(marked).collect();
    }
    grids
}

pub fn put(mut grid: Grid, square: usize, mark: char) -> Grid {
    grid[square] = mark;
    grid
}

pub fn other(mark: char) -> char {
    match mark {
        'X' => 'O',
        'O' => 'X',
        empty => empty,
    }
}

pub fn squares(grid: Grid, mark: char) -> Vec<usize> {
    (0..9).filter(|&square| grid[square] == mark).collect()
}

pub fn count(grid: Grid, mark: char) -> usize {
    squares(grid, mark).len()
}

/// The lines of three that this mark fills: rows, then columns, then diagonals.
pub fn lines(grid: Grid, mark: char) -> Vec<[usize; 3]> {
    let rows = (0..3).map(|n| [3 * n, 3 * n + 1, 3 * n + 2]);
    let columns = (0..3).map(|n| [n, n + 3, n + 6]);
    rows.chain(columns)
        .chain([[0, 4, 8], [2, 4, 6]])
        .filter(|line| line.iter().all(|&square| grid[square] == mark))
        .collect()
}

pub fn has_won(grid: Grid, mark: char) -> bool {
    !lines(grid, mark).is_empty()
}

/// The winner, `.` for a draw, or `None` while play goes on.
pub fn result(grid: Grid) -> Option<char> {
    let winner = ['X', 'O'].into_iter().find(|&mark| has_won(grid, mark));
    winner.or((count(grid, '.') == 0).then_some('.'))
}

/// Who would move next, going by the number of marks.
pub fn mover(grid: Grid, first: char) -> char {
    if count(grid, '.') % 2 == 1 {
        first
    } else {
        other(first)
    }
}

/// The counting rule: the turns alternate, and whoever is next has no line.
pub fn reachable_by_counting(grid: Grid, first: char) -> bool {
    let lead = count(grid, first).checked_sub(count(grid, other(first)));
    matches!(lead, Some(0 | 1)) && !has_won(grid, mover(grid, first))
}

/// The backward search: some last move can be taken back to an unfinished, reachable grid.
pub fn reachable_backwards(grid: Grid, first: char) -> bool {
    let last_mover = other(mover(grid, first));
    grid == EMPTY
        || squares(grid, last_mover).into_iter().any(|square| {
            let before = put(grid, square, '.');
            result(before).is_none() && reachable_backwards(before, first)
        })
}

pub fn legal_moves(grid: Grid) -> Vec<usize> {
    match result(grid) {
        None => squares(grid, '.'),
        Some(_) => Vec::new(),
    }
}

/// The legal moves that would win if this mark made them.
pub fn threats(grid: Grid, mark: char) -> Vec<usize> {
    let mut squares = legal_moves(grid);
    squares.retain(|&square| has_won(put(grid, square, mark), mark));
    squares
}

pub fn play(grid: Grid, square: usize, first: char) -> Grid {
    put(grid, square, mover(grid, first))
}

/// Plain minimax: the result of perfect play, the moves until it, and the best moves.
pub fn minimax(grid: Grid, first: char) -> (char, u8, Vec<usize>) {
    if let Some(result) = result(grid) {
        return (result, 0, Vec::new());
    }
    let mut options = Vec::new();
    for square in legal_moves(grid) {
        let (result, plies, _) = minimax(play(grid, square, first), first);
        let regret = match result {
            '.' => (1, 0),
            winner if winner == mover(grid, first) => (0, plies),
            _ => (2, u8::MAX - plies),
        };
        options.push((regret, result, plies + 1, square));
    }
    let &(least_regret, result, plies, _) = options.iter().min().unwrap();
    options.retain(|option| option.0 == least_regret);
    (
        result,
        plies,
        options.iter().map(|option| option.3).collect(),
    )
}

/// The eight images of a grid: its quarter turns clockwise, then its mirror images.
pub fn images(grid: Grid) -> [Grid; 8] {
    let turn = |grid: Grid| [6, 3, 0, 7, 4, 1, 8, 5, 2].map(|from| grid[from]);
    let mirror = |grid: Grid| [2, 1, 0, 5, 4, 3, 8, 7, 6].map(|from| grid[from]);
    let [a, b, c, d] = [grid, turn(grid), turn(turn(grid)), turn(turn(turn(grid)))];
    [a, b, c, d, mirror(a), mirror(c), mirror(b), mirror(d)]
}
