package dev.waybake.jobs.bake;

import dev.waybake.map.BakeListener;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Gathers what is said of one map among several, and passes its progress on under its name. */
final class Notes implements BakeListener {
    private final String name;
    private final BakeListener next;
    private final List<String> said = new CopyOnWriteArrayList<>();

    Notes(String name, BakeListener next) {
        this.name = name;
        this.next = next;
    }

    List<String> said() {
        return List.copyOf(said);
    }

    MapResult baked(Outcome outcome) {
        return new MapResult(name, outcome, null, said());
    }

    MapResult failed(Throwable failure) {
        return new MapResult(name, null, failure, said());
    }

    @Override
    public void stageStarted(String stage, int steps) {
        next.stageStarted(name + ": " + stage, steps);
    }

    @Override
    public void stepsDone(int steps) {
        next.stepsDone(steps);
    }

    @Override
    public void stageEnded(long[] stepNanos) {
        next.stageEnded(stepNanos);
    }

    @Override
    public void say(String message) {
        said.add(message);
    }
}
