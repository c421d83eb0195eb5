//! The positions met so far, and the order in which they wait their turn.

use super::index::{Index, MAX_IDS, Vacancy, mix};
use super::layout::{DEALS, Key, Layout, Lot};
use crate::budget::Meter;

pub type NodeId = u32;
pub const NONE: NodeId = 0;
/// Priorities run from 0, the most urgent, to below this.
const PRIORITIES: usize = 1024;

#[derive(Clone, Copy, Default)]
struct Node {
    key: Key,
    /// The parent's id, above one bit for the lot that is due and three for the deals left.
    link: u32,
    /// The next in its queue.
    next: NodeId,
}

impl Node {
    const UNLIKELY_DUE: u32 = 8;

    fn deals(&self) -> u8 {
        self.link as u8 & 7
    }
}

/// A stack for each priority.
struct Queue {
    tops: [NodeId; PRIORITIES],
    /// No stack before this one holds anything.
    first: usize,
}

pub struct Store {
    nodes: Vec<Node>,
    index: Index,
    /// One for each number of deals left.
    queues: Vec<Queue>,
}

#[inline]
fn hash(key: Key, deals: u8) -> u64 {
    let [a, b, c, d] = key.map(u64::from);
    mix((a << 32 | b).wrapping_add(mix(c << 32 | d)) ^ u64::from(deals) << 61)
}

impl Store {
    /// More than one expansion can add.
    const HEADROOM: usize = 256;

    pub fn new(deals: u8) -> Store {
        debug_assert!(usize::from(deals) <= DEALS);
        let mut nodes = Vec::with_capacity(4 * Self::HEADROOM);
        nodes.push(Node::default());
        let queue = |_| Queue {
            tops: [NONE; PRIORITIES],
            first: PRIORITIES,
        };
        Store {
            index: Index::new(2 * nodes.capacity()),
            nodes,
            queues: (0..=deals).map(queue).collect(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node>()
            + self.index.bytes()
            + size_of_val(&self.queues[..])
    }

    pub fn is_crowded(&self) -> bool {
        self.nodes.len() + Self::HEADROOM > self.nodes.capacity()
    }

    /// Makes room with at most `spare` bytes more. After `false` the store is of no further use.
    pub fn grow(&mut self, spare: usize, meter: &Meter) -> bool {
        let held = self.nodes.capacity();
        let slots = self.index.slots();
        // A half-full index is quickest, but a fuller one leaves the last bytes to the positions.
        let room_with = |new_slots: usize| {
            let left = spare.checked_sub((new_slots - slots) * size_of::<u32>());
            let affordable = left.map_or(0, |left| held + left / size_of::<Node>());
            affordable.min(2 * held).min(new_slots / 8 * 7).min(MAX_IDS)
        };
        let rebuild = room_with(2 * slots) > room_with(slots);
        let room = room_with(if rebuild { 2 * slots } else { slots });
        if room < self.nodes.len() + Self::HEADROOM {
            return false;
        }
        self.nodes.reserve_exact(room - self.nodes.len());
        if rebuild {
            self.index.reset(2 * slots);
            for (id, node) in self.nodes.iter().enumerate().skip(1) {
                if id % 1024 == 0 && meter.is_exhausted() {
                    return false;
                }
                self.index.add(hash(node.key, node.deals()), id as NodeId);
            }
        }
        true
    }

    /// Where a position belongs, unless it has been met.
    #[inline]
    pub fn vacancy(&self, key: Key, deals: u8) -> Option<Vacancy> {
        let is_it = |id| {
            let node: &Node = &self.nodes[id as usize];
            node.key == key && node.deals() == deals
        };
        self.index.find(hash(key, deals), is_it).err()
    }

    #[inline]
    pub fn add(&mut self, vacancy: Vacancy, key: Key, deals: u8, parent: NodeId) -> NodeId {
        let id = self.nodes.len() as NodeId;
        self.nodes.push(Node {
            key,
            link: parent << 4 | u32::from(deals),
            next: NONE,
        });
        self.index.fill(vacancy, id);
        id
    }

    pub fn layout(&self, id: NodeId) -> Layout {
        let node = &self.nodes[id as usize];
        Layout::from_key(node.key, node.deals())
    }

    pub fn parent(&self, id: NodeId) -> NodeId {
        self.nodes[id as usize].link >> 4
    }

    /// Queues one lot of a position's moves; the likely ones come first.
    #[inline]
    pub fn push(&mut self, id: NodeId, lot: Lot, priority: i32) {
        let priority = priority.clamp(0, PRIORITIES as i32 - 1) as usize;
        let node = &mut self.nodes[id as usize];
        if lot == Lot::Unlikely {
            node.link |= Node::UNLIKELY_DUE;
        }
        let queue = &mut self.queues[usize::from(node.deals())];
        node.next = std::mem::replace(&mut queue.tops[priority], id);
        queue.first = queue.first.min(priority);
    }

    /// The most urgent position with that many deals left, and its priority.
    #[inline]
    pub fn pop(&mut self, deals: u8) -> Option<(NodeId, Lot, i32)> {
        let queue = &mut self.queues[usize::from(deals)];
        while *queue.tops.get(queue.first)? == NONE {
            queue.first += 1;
        }
        let id = queue.tops[queue.first];
        let node = &self.nodes[id as usize];
        queue.tops[queue.first] = node.next;
        let lot = match node.link & Node::UNLIKELY_DUE {
            0 => Lot::Likely,
            _ => Lot::Unlikely,
        };
        Some((id, lot, queue.first as i32))
    }
}
