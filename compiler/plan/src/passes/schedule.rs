//! The schedule pass: the order in which kernels run.
//!
//! They keep as close as they can to the order in which their values were recorded. That is the
//! order an eager framework would use, so memory is freed as early and readers precede writers.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::passes::{dependencies::Dependencies, group::Group};

pub(crate) fn schedule(groups: Vec<Group>, dependencies: &Dependencies) -> Vec<Group> {
    let mut waiting = Vec::from_iter((0..groups.len()).map(|it| dependencies.needs(it).len()));
    let mut ready: BinaryHeap<_> =
        (0..groups.len()).filter(|&index| waiting[index] == 0).map(Reverse).collect();
    let mut unscheduled: Vec<_> = groups.into_iter().map(Some).collect();
    let mut order = Vec::with_capacity(unscheduled.len());
    while let Some(Reverse(index)) = ready.pop() {
        let group = unscheduled[index].take().expect("a group is ready only once");
        for &follower in dependencies.followers(index) {
            waiting[follower] -= 1;
            if waiting[follower] == 0 {
                ready.push(Reverse(follower));
            }
        }
        order.push(group);
    }
    assert_eq!(order.len(), unscheduled.len(), "grouping makes no cycle");
    order
}
