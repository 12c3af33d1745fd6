//! A route with shortcuts, returns and side points, labelled in any order, in either form.
//! The contest has only well-formed courses, and an empty list for the finish.
#[path = "../random.rs"]
mod random;
use random::Random;
use std::collections::BTreeSet;

/// Up to 50 points and 100 arrows. Every point can be reached, and leads to the finish.
fn contest_course(random: &mut Random) -> Vec<Vec<usize>> {
    let finish = (1 + random.size as usize / 2).min(49);
    let reach = *random.pick(&[1, 2, 4, 50]);
    let mut labels: Vec<usize> = (0..=finish).collect();
    random.shuffle(&mut labels[1..finish]);
    let mut arrows = BTreeSet::new();
    let mut route_end = 0;
    for point in 1..=finish {
        if point == finish || !random.one_in(4) {
            arrows.insert((route_end, point));
            route_end = point;
        } else {
            // A side point is reached from an earlier one, and leads onward or back to the route.
            let earlier = point - 1 - random.below(reach.min(point));
            let later = (point + 1 + random.below(reach)).min(finish);
            arrows.insert((earlier, point));
            arrows.insert((point, if random.one_in(2) { later } else { route_end }));
        }
    }
    for _ in 0..random.below(2 * finish).min(100 - arrows.len()) {
        let point = random.below(finish);
        let end = (point + random.below(2 * reach + 1)).saturating_sub(reach);
        arrows.insert((point, end.min(finish)));
    }
    let mut lists = vec![Vec::new(); finish + 1];
    for (point, end) in arrows {
        lists[labels[point]].push(labels[end]);
    }
    lists
}

fn any_course(random: &mut Random) -> Vec<Vec<usize>> {
    let finish = 1 + random.size as usize / 2;
    let reach = *random.pick(&[1, 2, 4, 50]);
    let mut labels: Vec<usize> = (0..=finish).collect();
    random.shuffle(&mut labels[1..finish]);
    let mut lists = vec![Vec::new(); finish];
    let mut route_end = 0;
    for point in 1..=finish {
        if point == finish || !random.one_in(4) {
            lists[labels[route_end]].push(labels[point]);
            route_end = point;
        }
    }
    for _ in 0..random.below(2 * finish) {
        let point = random.below(finish);
        let end = (point as i64 + random.between(-reach, reach)).clamp(0, finish as i64);
        lists[labels[point]].push(labels[end as usize]);
    }
    if random.one_in(2) {
        lists.push(Vec::new());
    }
    lists
}

fn main() {
    let random = &mut Random::from_arguments();
    let mut lists =
        if Random::is_for_contest() { contest_course(random) } else { any_course(random) };
    for list in &mut lists {
        random.shuffle(list);
        list.iter().for_each(|end| print!("{} ", end));
        println!("-2");
    }
    println!("-1");
}
