package dev.waybake.bench.measure;

import java.io.Serializable;

/** What a figure was measured on: a map, and how it was baked or edited, which may be empty. */
public record Case(String map, String variant) implements Serializable {
    public String label() {
        return variant.isEmpty() ? map : map + ", " + variant;
    }
}
