"""Prints all that each seed lays out, so that two systems can be compared.

python -m tests.support.seeded_runs SEED ...
"""

import json
import sys

from sweeper.arcade import offers
from sweeper.arcade.route import deal_stage, plans_for
from sweeper.arcade.tuning import LAST_STAGE
from sweeper.base.job import finish


def described(seed):
    """A line for each door of each stage, with its board and the perks that it would offer."""
    run = offers.new_run(seed, is_relaxed=False)
    for number in range(1, LAST_STAGE + 1):
        for plan in plans_for(seed, number):
            deal = finish(deal_stage(seed, plan))
            perks = offers._draft(offers.enter(run, plan, deal).after)
            yield json.dumps([repr(plan), deal, repr(perks)], default=sorted)


if __name__ == "__main__":
    for seed in sys.argv[1:]:
        print(*described(int(seed)), sep="\n")
