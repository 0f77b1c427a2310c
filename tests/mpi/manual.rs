use gradloom::{distributed::DataParallel, prelude::*};

fn main() -> gradloom::Result<()> {
    let net = nn::Linear::new(784, 10);
    let parallel = DataParallel::new(&net)?;                                                // 1
    let loader = parallel.world.shard(DataLoader::new(Idx::train("data")?, 64).shuffle(0)); // 2
    let mut optimizer = AdamW::new(net.parameters());
    for batch in loader.iter() {
        let (x, y) = batch?;
        let loss = net.forward(&x.flatten(1, -1)).cross_entropy(&y);
        optimizer.zero_grad();
        parallel.backward(&loss)?;                                                          // 3
        optimizer.step();
    }
    Ok(())
}
