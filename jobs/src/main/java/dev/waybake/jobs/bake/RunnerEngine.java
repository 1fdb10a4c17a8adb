package dev.waybake.jobs.bake;

import dev.waybake.internal.bake.Engine;
import dev.waybake.internal.bake.Receipt;
import dev.waybake.internal.bake.Step;
import dev.waybake.internal.publish.BakeListener;
import dev.waybake.internal.publish.Site;
import dev.waybake.internal.publish.StoredWorkspace;
import dev.waybake.internal.publish.Work;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Sends each step to a runner with the site of the bake, and gets back only its receipt and ledger. */
record RunnerEngine(Runner runner, StoredWorkspace workspace, BakeListener listener) implements Engine {
    private record Done(Receipt receipt, StoredWorkspace.Ledger ledger) implements Serializable {}

    @Override
    public List<Receipt> run(String stage, List<? extends Step> steps) {
        Site site = workspace.site();
        List<Work<Done>> works = new ArrayList<>();
        for (Step step : steps) {
            works.add(new Work<>(step.weight(), () -> {
                StoredWorkspace there = new StoredWorkspace(site);
                return new Done(step.run(there), there.ledger());
            }));
        }
        List<Receipt> receipts = new ArrayList<>();
        for (Done done : runner.run(stage, works, listener)) {
            receipts.add(done.receipt());
            workspace.absorb(done.ledger());
        }
        return receipts;
    }

    @Override
    public long heapPerStep() {
        return runner.budget().heapPerStep();
    }

    @Override
    public String heapAdvice() {
        return runner.budget().advice();
    }

    @Override
    public void say(String message) {
        listener.say(message);
    }
}
