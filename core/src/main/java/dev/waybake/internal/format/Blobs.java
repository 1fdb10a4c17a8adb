package dev.waybake.internal.format;

/** Columns of any lengths as few bytes, for the steps of a bake to hand on. */
public final class Blobs {
    private Blobs() {}

    public static byte[] encode(Columns columns) {
        DeltaEncoder out = new DeltaEncoder();
        for (String name : columns.names()) {
            out.putText(name);
            out.putNumber(columns.width(name));
            out.putNumber(columns.length(name));
            out.putValues(columns, name, 0, columns.length(name));
        }
        return out.take();
    }

    public static Columns decode(byte[] bytes) {
        Columns columns = new Columns();
        DeltaDecoder in = new DeltaDecoder(bytes, 0);
        while (in.hasMore()) {
            String name = in.text();
            boolean isLong = in.number() == Long.BYTES;
            columns.addZeros(name, isLong, (int) in.number());
            in.values(columns, name, 0);
        }
        return columns;
    }
}
