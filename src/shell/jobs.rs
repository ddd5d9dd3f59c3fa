//! The one thread that searches. It runs the latest job, and stops at once any that is no longer wanted.

use engine::job::{Answer, Job};
use engine::stop::Stop;
use std::sync::mpsc;
use std::thread;

pub struct Worker {
    jobs: mpsc::Sender<(Box<Job>, Stop)>,
    /// That of the latest job.
    stop: Stop,
}

impl Worker {
    /// `answered` is told of each job that was wanted to its end.
    pub fn new(answered: impl Fn(Box<Job>, Answer) + Send + 'static) -> Worker {
        let (jobs, queue) = mpsc::channel::<(Box<Job>, Stop)>();
        thread::spawn(move || {
            for (job, stop) in queue.iter().filter(|(_, stop)| !stop.is_requested()) {
                let answer = job.run(&stop);
                // A stopped search's answer is no answer, and the same job may be wanted again by now.
                if !stop.is_requested() {
                    answered(job, answer);
                }
            }
        });
        Worker { jobs, stop: Stop::default() }
    }

    /// Replaces the last job; None only stops it.
    pub fn think(&mut self, job: Option<Box<Job>>) {
        std::mem::take(&mut self.stop).request();
        if let Some(job) = job {
            _ = self.jobs.send((job, self.stop.clone()));
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop.request();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use engine::rules::history::History;
    use engine::rules::position::AnyPosition;

    #[test]
    fn a_job_that_is_replaced_is_stopped_and_only_the_latest_is_answered() {
        let hint = |moves: &[&str]| {
            let mut history = History::new(AnyPosition::start());
            moves.iter().for_each(|san| history.play(history.now().read_move(san).unwrap()));
            Box::new(Job::Hint(history))
        };
        let (sender, answers) = mpsc::channel();
        let (release, gate) = mpsc::channel::<()>();
        let mut worker = Worker::new(move |job, _| {
            sender.send((job, thread::current().id())).unwrap();
            _ = gate.recv();
        });
        worker.think(Some(hint(&["f3", "e5", "g4"])));
        // The thread is now held at the gate, so none of the next jobs can end before it is replaced.
        let (_, first_thread) = answers.recv().unwrap();
        for _ in 0..10 {
            worker.think(Some(hint(&[])));
            let stop = worker.stop.clone();
            worker.think(None);
            assert!(stop.is_requested());
        }
        let latest = hint(&["f4", "e6", "g4"]);
        worker.think(Some(latest.clone()));
        drop(release);
        assert_eq!(answers.recv().unwrap(), (latest, first_thread));
    }
}
