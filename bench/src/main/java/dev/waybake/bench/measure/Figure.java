package dev.waybake.bench.measure;

import java.io.Serializable;

/** One measurement over so many queries, in microseconds and bytes. Whatever was not measured is NaN. */
public record Figure(int count, double mean, double p99, double allocated, double memory) implements Serializable {
    public static final Figure MISSING = new Figure(0, Double.NaN, Double.NaN, Double.NaN, Double.NaN);

    public static Figure ofSeconds(double seconds) {
        return new Figure(1, seconds * 1e6, Double.NaN, Double.NaN, Double.NaN);
    }

    public Figure withMemory(long bytes) {
        return new Figure(count, mean, p99, allocated, (double) bytes);
    }

    public double seconds() {
        return mean / 1e6;
    }
}
