//! Whole games, played by the same loops on this crate and on its rivals.

use std::hint::black_box;

use ai_tictactoe as peer;
use criterion::Criterion;
use tictactoe_lookup::{Outcome, Player, Position, Square};

use crate::{harness::Group, rivals};

/// What a game loop needs. A move is the index of its square, in the engine's own type.
trait Engine: Copy {
    type Move: Copy;

    fn start() -> Self;
    fn move_for(square: Square) -> Self::Move;
    fn moves(self) -> impl Iterator<Item = Self::Move>;
    fn after(self, step: Self::Move) -> Self;
    fn ending(self) -> Option<Outcome>;
}

pub fn bench(criterion: &mut Criterion) {
    let mut group = Group::new(criterion, "tree walk");
    tree_walk::<Position>(&mut group, "Position");
    tree_walk::<TableBitboard>(&mut group, "bitboard, win table");
    tree_walk::<MaskBitboard>(&mut group, "bitboard, eight masks");
    tree_walk::<peer::Position>(&mut group, "ai-tictactoe");
    drop(group);

    let mut group = Group::new(criterion, "random game");
    random_games::<Position>(&mut group, "Position");
    random_games::<TableBitboard>(&mut group, "bitboard, win table");
    random_games::<MaskBitboard>(&mut group, "bitboard, eight masks");
    random_games::<peer::Position>(&mut group, "ai-tictactoe");
}

#[derive(Debug, Default, PartialEq)]
struct Tally {
    nodes: u32,
    x_wins: u32,
    o_wins: u32,
    draws: u32,
}

fn tree_walk<E: Engine>(group: &mut Group, name: &str) {
    let known = Tally {
        nodes: 549_946,
        x_wins: 131_184,
        o_wins: 77_904,
        draws: 46_080,
    };
    group.race(name, &[E::start()], &[known], |&start| {
        let mut tally = Tally::default();
        walk(black_box(start), &mut tally);
        tally
    });
}

fn walk(game: impl Engine, tally: &mut Tally) {
    tally.nodes += 1;
    match game.ending() {
        Some(Outcome::Win(Player::X)) => tally.x_wins += 1,
        Some(Outcome::Win(Player::O)) => tally.o_wins += 1,
        Some(Outcome::Draw) => tally.draws += 1,
        None => {
            for step in game.moves() {
                walk(game.after(step), tally);
            }
        }
    }
}

fn random_games<E: Engine>(group: &mut Group, name: &str) {
    let mut rng = fastrand::Rng::with_seed(2361);
    let mut orders = vec![Square::ALL; 1 << 17];
    for order in &mut orders {
        rng.shuffle(order);
    }
    let by_bitboard =
        |order: &[Square; 9]| play_out::<MaskBitboard>(&order.map(MaskBitboard::move_for));
    let outcomes: Vec<_> = orders.iter().map(by_bitboard).collect();
    let orders: Vec<_> = orders.iter().map(|order| order.map(E::move_for)).collect();
    group.race(name, &orders, &outcomes, play_out::<E>);
}

fn play_out<E: Engine>(order: &[E::Move; 9]) -> Option<Outcome> {
    let mut game = E::start();
    order.iter().find_map(|&step| {
        game = game.after(step);
        game.ending()
    })
}

impl Engine for Position {
    type Move = Square;

    fn start() -> Self {
        Self::START
    }

    fn move_for(square: Square) -> Square {
        square
    }

    fn moves(self) -> impl Iterator<Item = Square> {
        self.legal_moves().iter()
    }

    fn after(self, square: Square) -> Self {
        self.play(square).unwrap()
    }

    fn ending(self) -> Option<Outcome> {
        self.outcome()
    }
}

/// What a user would write: two sets of marks that swap at each move, and no check of the move.
#[derive(Clone, Copy)]
struct Bitboard<const HAS_WIN_TABLE: bool> {
    mover: u16,
    waiting: u16,
}

type MaskBitboard = Bitboard<false>;
type TableBitboard = Bitboard<true>;

impl<const HAS_WIN_TABLE: bool> Engine for Bitboard<HAS_WIN_TABLE> {
    type Move = u8;

    fn start() -> Self {
        Self {
            mover: 0,
            waiting: 0,
        }
    }

    fn move_for(square: Square) -> u8 {
        square as u8
    }

    fn moves(self) -> impl Iterator<Item = u8> {
        let mut empty = !(self.mover | self.waiting) & 0o777;
        std::iter::from_fn(move || {
            let square = (empty != 0).then(|| empty.trailing_zeros().to_le_bytes()[0])?;
            empty &= empty - 1;
            Some(square)
        })
    }

    fn after(self, square: u8) -> Self {
        Self {
            mover: self.waiting,
            waiting: self.mover | 1 << square,
        }
    }

    fn ending(self) -> Option<Outcome> {
        let taken = self.mover | self.waiting;
        let has_won = if HAS_WIN_TABLE {
            rivals::has_line_by_table(self.waiting)
        } else {
            rivals::has_line(self.waiting)
        };
        if has_won {
            let winner = [Player::O, Player::X][taken.count_ones() as usize % 2];
            Some(Outcome::Win(winner))
        } else {
            (taken == 0o777).then_some(Outcome::Draw)
        }
    }
}

impl Engine for peer::Position {
    type Move = peer::Move;

    fn start() -> Self {
        Self::default()
    }

    fn move_for(square: Square) -> peer::Move {
        rivals::peer_move(square)
    }

    fn moves(self) -> impl Iterator<Item = peer::Move> {
        self.legal_moves()
    }

    fn after(mut self, step: peer::Move) -> Self {
        self.make_move(step).unwrap();
        self
    }

    fn ending(self) -> Option<Outcome> {
        match self.result() {
            peer::GameResult::Ongoing => None,
            peer::GameResult::Draw => Some(Outcome::Draw),
            peer::GameResult::Win(peer::Side::X) => Some(Outcome::Win(Player::X)),
            peer::GameResult::Win(peer::Side::O) => Some(Outcome::Win(Player::O)),
        }
    }
}
