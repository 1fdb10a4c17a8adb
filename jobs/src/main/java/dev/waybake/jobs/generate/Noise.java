package dev.waybake.jobs.generate;

import java.util.Arrays;

/** Smooth noise from -1 to 1, made a row at a time. It is the same on every machine and for every size of world. */
final class Noise {
    private static final float OCTAVE_FALL = 0.4f;

    private final long seed;
    private final int[] periods;
    private final float[] row;

    /** Sums an octave for each period, the later ones fainter. */
    Noise(long seed, int width, int... periods) {
        this.seed = seed;
        this.periods = periods;
        row = new float[width];
    }

    /** 31 random bits that depend on all three numbers. */
    static int hash(long seed, int x, int y) {
        long mixed = (seed + 1) * 0xD1342543DE82EF95L + x * 0x9E3779B97F4A7C15L + y * 0xC2B2AE3D27D4EB4FL;
        mixed = (mixed ^ mixed >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return (int) (mixed >>> 33);
    }

    /** The values along a row, in an array that the next call reuses. */
    float[] row(int y) {
        Arrays.fill(row, 0);
        float strength = 1 - OCTAVE_FALL;
        for (int period : periods) {
            addOctave(y, period, strength);
            strength *= OCTAVE_FALL;
        }
        return row;
    }

    private void addOctave(int y, int period, float strength) {
        float[] eased = new float[period];
        for (int i = 0; i < period; i++) {
            float share = (float) i / period;
            eased[i] = share * share * (3 - 2 * share);
        }
        float right = strength * knot(period, 0, y / period, eased[y % period]);
        for (int start = 0; start < row.length; start += period) {
            float left = right;
            right = strength * knot(period, start / period + 1, y / period, eased[y % period]);
            int count = Math.min(period, row.length - start);
            for (int i = 0; i < count; i++) {
                row[start + i] += left + (right - left) * eased[i];
            }
        }
    }

    private float knot(int period, int column, int line, float downward) {
        float above = hash(seed * 1021 + period, column, line) / 0x1p30f - 1;
        float below = hash(seed * 1021 + period, column, line + 1) / 0x1p30f - 1;
        return above + (below - above) * downward;
    }
}
