//! A route with shortcuts, returns and side points, labelled in any order, in either form.
#[path = "../random.rs"]
mod random;
use random::Random;

fn main() {
    let mut random = Random::from_arguments();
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
    for list in &mut lists {
        random.shuffle(list);
        list.iter().for_each(|end| print!("{} ", end));
        println!("-2");
    }
    println!("-1");
}
