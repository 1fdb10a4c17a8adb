package dev.waybake.live;

import dev.waybake.map.BadInputException;
import dev.waybake.map.Link;
import dev.waybake.rules.Cell;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * Edits as a saved game holds them: gzip, whose checksum guards them, round a format name and these fields.
 *
 * @param digest that of the tables that the edits belong to
 * @param profile an NPC's profile, or empty for a world
 * @param prices an NPC's hundredths by kind of terrain
 * @param edits the cells and steps
 */
@SuppressWarnings("ArrayRecordComponent")
public record SavedEdits(String digest, String profile, int[] prices, Overlay edits) {
    private static final String FORMAT = "waybake edits 1";

    public byte[] toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(bytes)))) {
            out.writeUTF(FORMAT);
            out.writeUTF(digest);
            out.writeUTF(profile);
            out.writeInt(prices.length);
            for (int price : prices) {
                out.writeInt(price);
            }
            writeCells(out);
            writeSteps(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Refuses bytes that are damaged or of another format. */
    public static SavedEdits of(byte[] bytes) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
            // Nothing is believed before the checksum at the end has been read.
            ByteArrayOutputStream plain = new ByteArrayOutputStream();
            byte[] buffer = new byte[8192];
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                plain.write(buffer, 0, count);
            }
            return read(new DataInputStream(new ByteArrayInputStream(plain.toByteArray())));
        } catch (IOException e) {
            throw new BadInputException("The saved edits are cut short or damaged; give the bytes that save() gave", e);
        }
    }

    private static SavedEdits read(DataInputStream in) throws IOException {
        if (!in.readUTF().equals(FORMAT)) {
            throw new BadInputException(
                    "The saved edits are not in the format '" + FORMAT + "'; use the Waybake that saved them");
        }
        String digest = in.readUTF();
        String profile = in.readUTF();
        int[] prices = new int[in.readInt()];
        for (int kind = 0; kind < prices.length; kind++) {
            prices[kind] = in.readInt();
        }
        return new SavedEdits(digest, profile, prices, readSteps(in, readCells(in)));
    }

    private void writeCells(DataOutputStream out) throws IOException {
        int[] keys = edits.keys();
        out.writeInt(keys.length);
        for (int key : keys) {
            out.writeInt(key);
            for (int bit = 0; bit < Chunk.CELLS; bit++) {
                out.writeInt(edits.chunks.get(key).value(bit));
            }
        }
    }

    private static Overlay readCells(DataInputStream in) throws IOException {
        Overlay edits = Overlay.EMPTY;
        int[] values = new int[Chunk.CELLS];
        for (int left = in.readInt(); left > 0; left--) {
            int key = in.readInt();
            for (int bit = 0; bit < Chunk.CELLS; bit++) {
                values[bit] = in.readInt();
            }
            edits = edits.withCells(
                    Cell.x(key), Cell.y(key), Chunk.SIDE, Chunk.SIDE, (x, y) -> values[Chunk.bitOf(Cell.at(x, y))]);
        }
        return edits;
    }

    private void writeSteps(DataOutputStream out) throws IOException {
        List<StepEdit> steps = edits.steps();
        out.writeInt(steps.size());
        for (StepEdit step : steps) {
            out.writeLong(step.pair());
            out.writeBoolean(step.bansMove());
            out.writeBoolean(step.bansLinks());
            Link link = step.link();
            out.writeBoolean(link != null);
            if (link != null) {
                out.writeInt(link.fromX());
                out.writeInt(link.fromY());
                out.writeInt(link.toX());
                out.writeInt(link.toY());
                out.writeDouble(link.cost());
            }
        }
    }

    private static Overlay readSteps(DataInputStream in, Overlay cells) throws IOException {
        Overlay edits = cells;
        for (int left = in.readInt(); left > 0; left--) {
            long pair = in.readLong();
            boolean bansMove = in.readBoolean();
            boolean bansLinks = in.readBoolean();
            Link link = in.readBoolean()
                    ? new Link(in.readInt(), in.readInt(), in.readInt(), in.readInt(), in.readDouble())
                    : null;
            edits = edits.withStep(
                    new StepEdit(StepEdit.first(pair), StepEdit.second(pair), bansMove, bansLinks, link));
        }
        return edits;
    }
}
