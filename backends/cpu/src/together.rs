//! Runs small kernels side by side, as one job that has the tasks of all.
//!
//! A thread starts on a range of those tasks, and so mostly has whole kernels to itself. They are
//! the tasks that each kernel has alone, so its results have the same bits.

use std::{any::Any, ops::Range};

use gradloom_kernel::{BackendError, Buffer, Call, Scalar};
use smallvec::SmallVec;

use crate::{
    prepare::Prepared,
    threads::{SERIAL_CYCLES, ScratchSize, Tasks, ThreadPool},
};

/// A kernel of the job, and which of the job's tasks and buffers are its own.
struct Member<'a> {
    kernel: &'a Prepared,
    tasks: Range<usize>,
    buffers: Range<usize>,
    params: &'a [Scalar],
}

pub fn launch(calls: &[Call<'_>], thread_pool: &ThreadPool) -> Result<(), BackendError> {
    let cycles = calls.iter().filter_map(|call| call.launch.cycles_if_small());
    let is_worth_sharing = cycles.map(f64::from).sum::<f64>() > SERIAL_CYCLES;
    let (mut members, mut buffers) = (SmallVec::<[Member; 8]>::new(), Vec::<&Buffer>::new());
    for call in calls {
        let kernel = (call.launch as &dyn Any).downcast_ref::<Prepared>();
        let tasks = kernel.filter(|_| is_worth_sharing).and_then(Prepared::only_tasks);
        let Some((kernel, tasks)) = kernel.zip(tasks) else {
            call.launch.launch(call.buffers, call.params)?;
            continue;
        };
        kernel.check.verify(call.buffers, call.params)?;
        let (task, buffer) = (members.last().map_or(0, |it| it.tasks.end), buffers.len());
        buffers.extend(call.buffers);
        let (tasks, buffers) = (task..task + tasks, buffer..buffers.len());
        members.push(Member { kernel, tasks, buffers, params: call.params });
    }
    let Some(each_thread) = members.iter().map(|it| it.kernel.scratch_size.each_thread).max()
    else {
        return Ok(());
    };
    let count = members[members.len() - 1].tasks.end;
    thread_pool.launch(&buffers, &[], ScratchSize { each_thread, shared: 0 }, |context| {
        context.run(count, true, |tasks, scratch| {
            let mut tasks = tasks.peekable();
            while let Some(&task) = tasks.peek() {
                let member = &members[members.partition_point(|it| it.tasks.end <= task)];
                let mut own = std::iter::from_fn(|| {
                    Some(tasks.next_if(|task| member.tasks.contains(task))? - member.tasks.start)
                });
                let context = context.part(member.buffers.clone(), member.params);
                // SAFETY: the launch is verified, the scratch memory suits every member, and each
                // task of the job is taken once.
                unsafe { member.kernel.work(&context, Tasks::among(&mut own), scratch) }
            }
        });
    })
}
