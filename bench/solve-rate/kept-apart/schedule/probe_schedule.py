import datetime

import schedule
from probing import rng, show


class Clock(datetime.datetime):
    moment = datetime.datetime.fromisoformat("2021-03-01T08:00")

    @classmethod
    def now(cls, tz=None):
        return cls.moment


def work(name, cancels):
    print("ran", name)
    return schedule.CancelJob if cancels else None


datetime.datetime = Clock
for _ in range(100):
    scheduler = schedule.Scheduler()
    for name in range(rng.randrange(7)):
        job = getattr(scheduler.every(rng.randint(1, 9)), rng.choice(["minutes", "hours", "days"]))
        job.do(work, name, rng.random() < 0.4).tag(*rng.sample("xyz", rng.randrange(3))).tag(rng.choice("zw"))
    for _ in range(4):
        Clock.moment += datetime.timedelta(minutes=rng.randrange(600))
        tag = rng.choice([None, *"xyzw"])
        show(scheduler.get_next_run, tag)
        show(scheduler.get_jobs, tag)
        show(*rng.choice([(scheduler.run_pending,), (scheduler.run_all,), (scheduler.clear, rng.choice("xy"))]))
