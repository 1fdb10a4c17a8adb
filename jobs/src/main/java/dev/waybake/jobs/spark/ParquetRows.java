package dev.waybake.jobs.spark;

import dev.waybake.jobs.distances.Rows;
import dev.waybake.jobs.input.lists.Points;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;

/** A result as one Parquet file, written by the library that comes with Spark, which need not be running. */
public final class ParquetRows implements Rows {
    private static final long ROW_GROUP_BYTES = 32 << 20;

    private final Points.IdType fromType;
    private final Points.IdType toType;
    private final MessageType schema;
    private final ParquetWriter<Group> writer;

    /** Begins a file whose ids have these types. */
    public ParquetRows(OutputStream out, Points.IdType fromType, Points.IdType toType) throws IOException {
        SparkStart.quietLog();
        this.fromType = fromType;
        this.toType = toType;
        schema = MessageTypeParser.parseMessageType(
                "message distances {" + column("from", fromType) + column("to", toType) + " required double cost; }");
        writer = ExampleParquetWriter.builder(new StreamFile(out))
                .withType(schema)
                .withRowGroupSize(ROW_GROUP_BYTES)
                .withCompressionCodec(CompressionCodecName.SNAPPY)
                .build();
    }

    private static String column(String name, Points.IdType type) {
        return switch (type) {
            case TEXT -> " required binary " + name + " (STRING);";
            case INT -> " required int32 " + name + ";";
            case LONG -> " required int64 " + name + ";";
        };
    }

    @Override
    public void add(Object from, Object to, double cost) throws IOException {
        Group row = new SimpleGroup(schema);
        put(row, 0, fromType, from.toString());
        put(row, 1, toType, to.toString());
        row.add(2, cost);
        writer.write(row);
    }

    private static void put(Group row, int column, Points.IdType type, String id) {
        switch (type) {
            case TEXT -> row.add(column, id);
            case INT -> row.add(column, Integer.parseInt(id));
            case LONG -> row.add(column, Long.parseLong(id));
        }
    }

    @Override
    public void close() throws IOException {
        writer.close();
    }

    /** A stream as the library wants it, which closing leaves open. */
    private static final class StreamFile extends PositionOutputStream implements OutputFile {
        private final OutputStream out;
        private long position;

        StreamFile(OutputStream out) {
            this.out = out;
        }

        @Override
        public void write(int one) throws IOException {
            out.write(one);
            position++;
        }

        @Override
        public void write(byte[] bytes, int from, int count) throws IOException {
            out.write(bytes, from, count);
            position += count;
        }

        @Override
        public long getPos() {
            return position;
        }

        @Override
        public PositionOutputStream create(long blockSize) {
            return this;
        }

        @Override
        public PositionOutputStream createOrOverwrite(long blockSize) {
            return this;
        }

        @Override
        public boolean supportsBlockSize() {
            return false;
        }

        @Override
        public long defaultBlockSize() {
            return 0;
        }
    }
}
