package dev.waybake.internal.edit;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.util.Digests;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Terrain;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Edits as a saved game holds them: a format name, these fields and a checksum.
 *
 * @param map the map that the edits belong to; in format 1, the digest of its tables and no label
 * @param terrain the names of the kinds of terrain that prices and cells refer to; none in format 1
 * @param profile an NPC's profile, or empty for a world
 * @param terms an NPC's prices and tags
 * @param edits the cells, steps and fences
 */
public record SavedEdits(MapName map, List<String> terrain, String profile, Terms terms, Overlay edits) {
    private static final String FORMAT = "waybake edits 2";
    private static final String FORMAT_1 = "waybake edits 1";
    private static final String DAMAGED = "The saved edits are cut short or damaged; give the bytes that save() gave";

    public static SavedEdits of(MapName name, MapInfo map, String profile, Terms terms, Overlay edits) {
        return new SavedEdits(
                name, map.terrain().stream().map(Terrain::name).collect(Collectors.toList()), profile, terms, edits);
    }

    /** Whether they are in format 1, and so know their map only by the digest of one bake. */
    public boolean belongsToTables() {
        return terrain.isEmpty();
    }

    /** A copy that refers to kinds of terrain as this map does. One that it lacks is refused with the valid ones. */
    public SavedEdits renumberedFor(MapInfo other) {
        if (belongsToTables()) {
            return this;
        }
        int[] prices = terms.prices();
        int[] renumbered = new int[prices.length == 0 ? 0 : other.terrain().size()];
        Arrays.fill(renumbered, Overlay.UNEDITED);
        for (int kind = 0; kind < prices.length; kind++) {
            if (prices[kind] != Overlay.UNEDITED) {
                renumbered[other.kindNamed(terrain.get(kind))] = prices[kind];
            }
        }
        Map<Integer, Integer> values = new HashMap<>();
        Overlay cells = edits.withValues((cell, value) -> value >= 0
                ? value
                : values.computeIfAbsent(
                        value, old -> Overlay.ofKind(other.kindNamed(terrain.get(Overlay.kindOf(old))))));
        return of(map, other, profile, terms.withPrices(renumbered), cells);
    }

    public byte[] toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeUTF(FORMAT);
            out.writeUTF(map.id());
            out.writeUTF(map.label());
            out.writeInt(terrain.size());
            for (String name : terrain) {
                out.writeUTF(name);
            }
            out.writeUTF(profile);
            out.writeInt(terms.prices().length);
            for (int price : terms.prices()) {
                out.writeInt(price);
            }
            writeCells(edits.chunks, out);
            writeSteps(out);
            writeCells(edits.fences.chunks(), out);
            out.writeBoolean(edits.fences.mayBeOneWay());
            out.writeInt(terms.tags().size());
            for (Map.Entry<String, Boolean> tag : terms.tags().entrySet()) {
                out.writeUTF(tag.getKey());
                out.writeBoolean(tag.getValue());
            }
            out.writeInt(Digests.crc32(bytes.toByteArray(), bytes.size()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Refuses bytes that are damaged or of another format. */
    public static SavedEdits of(byte[] bytes) {
        int length = bytes.length - Integer.BYTES;
        if (length < 0 || ByteBuffer.wrap(bytes).getInt(length) != Digests.crc32(bytes, length)) {
            throw new BadInputException(DAMAGED);
        }
        try {
            return read(new DataInputStream(new ByteArrayInputStream(bytes, 0, length)));
        } catch (IOException e) {
            throw new BadInputException(DAMAGED, e);
        }
    }

    private static SavedEdits read(DataInputStream in) throws IOException {
        String format = in.readUTF();
        boolean current = format.equals(FORMAT);
        if (!current && !format.equals(FORMAT_1)) {
            throw new BadInputException(
                    "The saved edits are not in the format '" + FORMAT + "'; use the Waybake that saved them");
        }
        MapName map = new MapName(in.readUTF(), current ? in.readUTF() : "");
        List<String> terrain = new ArrayList<>();
        for (int left = current ? in.readInt() : 0; left > 0; left--) {
            terrain.add(in.readUTF());
        }
        String profile = in.readUTF();
        int[] prices = new int[in.readInt()];
        for (int kind = 0; kind < prices.length; kind++) {
            prices[kind] = in.readInt();
        }
        Terms terms = Terms.NONE.withPrices(prices);
        Overlay edits = readSteps(in, new Overlay(readCells(in), FenceEdits.NONE), current);
        if (current) {
            edits = edits.withFences(new FenceEdits(readCells(in), in.readBoolean()));
            for (int left = in.readInt(); left > 0; left--) {
                terms = terms.withTag(in.readUTF(), in.readBoolean());
            }
        }
        return new SavedEdits(map, terrain, profile, terms, edits);
    }

    private static void writeCells(ChunkTrie cells, DataOutputStream out) throws IOException {
        int[] keys = cells.keys();
        out.writeInt(keys.length);
        for (int key : keys) {
            Chunk chunk = cells.get(key);
            out.writeInt(key);
            out.writeLong(chunk.mask);
            for (int value : chunk.values) {
                out.writeInt(value);
            }
        }
    }

    private static ChunkTrie readCells(DataInputStream in) throws IOException {
        ChunkTrie edits = ChunkTrie.EMPTY;
        int[] values = new int[Chunk.CELLS];
        for (int left = in.readInt(); left > 0; left--) {
            int key = in.readInt();
            long mask = in.readLong();
            for (int bit = 0; bit < Chunk.CELLS; bit++) {
                values[bit] = (mask >>> bit & 1) == 0 ? Overlay.UNEDITED : in.readInt();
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
            out.writeInt(step.links().size());
            for (Link link : step.links()) {
                out.writeInt(link.fromX());
                out.writeInt(link.fromY());
                out.writeInt(link.toX());
                out.writeInt(link.toY());
                out.writeDouble(link.cost());
                out.writeUTF(link.tag());
            }
        }
    }

    private static Overlay readSteps(DataInputStream in, Overlay cells, boolean current) throws IOException {
        Overlay edits = cells;
        for (int left = in.readInt(); left > 0; left--) {
            long pair = in.readLong();
            boolean bansMove = in.readBoolean();
            boolean bansLinks = in.readBoolean();
            List<Link> links = new ArrayList<>();
            for (int more = current ? in.readInt() : in.readByte(); more > 0; more--) {
                links.add(new Link(
                        in.readInt(),
                        in.readInt(),
                        in.readInt(),
                        in.readInt(),
                        in.readDouble(),
                        current ? in.readUTF() : ""));
            }
            edits = edits.withStep(
                    new StepEdit(StepEdit.first(pair), StepEdit.second(pair), bansMove, bansLinks, links));
        }
        return edits;
    }
}
