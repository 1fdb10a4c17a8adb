package dev.waybake.jobs.bake;

import java.io.Serializable;
import java.util.Map;

/**
 * A finished step.
 *
 * @param result what the step returned
 * @param stored all that it put into the workspace, by handle
 * @param round the output folder's {@link ReuseIndex#round} when the step ran
 */
record Checkpoint(Object result, Map<String, Stretch> stored, String round) implements Serializable {}
