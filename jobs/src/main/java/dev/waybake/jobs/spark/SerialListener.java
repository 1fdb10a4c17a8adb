package dev.waybake.jobs.spark;

import dev.waybake.map.BakeListener;

/** Passes calls on one at a time. Profiles bake side by side, and a user's listener should need no lock. */
record SerialListener(BakeListener next) implements BakeListener {
    @Override
    public synchronized void stageStarted(String stage, int steps) {
        next.stageStarted(stage, steps);
    }

    @Override
    public synchronized void stepsDone(int steps) {
        next.stepsDone(steps);
    }

    @Override
    public synchronized void stageEnded(long[] stepNanos) {
        next.stageEnded(stepNanos);
    }

    @Override
    public synchronized void say(String message) {
        next.say(message);
    }
}
