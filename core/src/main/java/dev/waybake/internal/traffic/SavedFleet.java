package dev.waybake.internal.traffic;

import dev.waybake.internal.edit.MapName;
import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.map.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.function.Function;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** A fleet as a saved game holds it: all that its later steps depend on, deflated, which also checks it for damage. */
public final class SavedFleet {
    private static final String FORMAT = "waybake traffic 1";

    private SavedFleet() {}

    public static byte[] save(Fleet fleet, MapName map) {
        Roster roster = fleet.roster;
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(plain);
                DeflaterOutputStream deflater = new DeflaterOutputStream(packed)) {
            out.writeUTF(FORMAT);
            out.writeUTF(map.id());
            out.writeUTF(map.label());
            out.writeInt(roster.all.size());
            for (Unit unit : roster.all) {
                write(unit, out);
            }
            out.writeInt(roster.active.size());
            for (Unit unit : roster.active) {
                out.writeInt(unit.number);
            }
            out.writeInt(roster.numbered.size());
            out.writeLong(roster.clock);
            out.writeInt(roster.nextStale);
            out.writeBoolean(roster.anyStale);
            out.writeBoolean(roster.changed);
            out.writeBoolean(roster.places.vacated);
            plain.writeTo(deflater);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    /** Fills an empty fleet. Refuses bytes that are damaged or belong to another map. */
    public static void restore(byte[] bytes, MapName map, Function<String, Footing> footings, Fleet fleet) {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(inflate(bytes)))) {
            if (!in.readUTF().equals(FORMAT)) {
                throw new BadInputException(
                        "The saved traffic is not in the format '" + FORMAT + "'; use the Waybake that saved it");
            }
            MapName saved = new MapName(in.readUTF(), in.readUTF());
            if (!saved.id().equals(map.id())) {
                throw new BadInputException("The traffic was saved on " + saved.label() + ", but this is " + map.label()
                        + "; make the world from the saved game's map");
            }
            read(in, fleet.roster, footings);
        } catch (IOException e) {
            throw new BadInputException(
                    "The saved traffic is cut short or damaged; give the bytes that save() gave", e);
        }
    }

    private static byte[] inflate(byte[] bytes) throws IOException {
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        try (InflaterInputStream in = new InflaterInputStream(new ByteArrayInputStream(bytes))) {
            byte[] buffer = new byte[1 << 16];
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                plain.write(buffer, 0, count);
            }
        }
        return plain.toByteArray();
    }

    private static void read(DataInputStream in, Roster roster, Function<String, Footing> footings) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            Unit unit = new Unit(in.readInt(), footings.apply(in.readUTF()), in.readInt());
            if (in.readInt() != unit.size) {
                throw new BadInputException("The profile '" + unit.footing.profile
                        + "' had another size when the traffic was saved; give it that size again");
            }
            roster.add(unit);
            read(in, unit, roster);
        }
        for (int left = in.readInt(); left > 0; left--) {
            Unit unit = Objects.requireNonNull(roster.numbered.get(in.readInt()));
            unit.active = true;
            roster.active.add(unit);
        }
        for (int left = in.readInt() - roster.numbered.size(); left > 0; left--) {
            roster.numbered.add(null);
        }
        roster.clock = in.readLong();
        roster.nextStale = in.readInt();
        roster.anyStale = in.readBoolean();
        roster.changed = in.readBoolean();
        roster.places.vacated = in.readBoolean();
        for (Unit unit : roster.all) {
            if (!unit.stale && !roster.changed && !canFollowWay(unit)) {
                roster.markStale(unit);
            }
        }
    }

    /** It cannot if the world has other edits, or its profile other rules, than when it was saved. */
    private static boolean canFollowWay(Unit unit) {
        for (int move = 0; move < unit.way.size(); move++) {
            if (unit.footing.cost(move == 0 ? unit.cell : unit.way.at(move - 1), unit.way.at(move)) >= Rules.NEVER) {
                return false;
            }
        }
        return true;
    }

    private static void write(Unit unit, DataOutputStream out) throws IOException {
        out.writeInt(unit.number);
        out.writeUTF(unit.footing.profile);
        for (int value : new int[] {unit.cell, unit.size, unit.goal, unit.place, unit.fewest, unit.stalled}) {
            out.writeInt(value);
        }
        out.writeLong(unit.period);
        out.writeLong(unit.readyAt);
        for (boolean flag : new boolean[] {unit.holds, unit.lost, unit.barred, unit.stale}) {
            out.writeBoolean(flag);
        }
        out.writeInt(unit.way.planned);
        out.writeInt(unit.way.size());
        // Differences repeat, and so deflate well.
        for (int move = unit.way.size() - 1; move >= 0; move--) {
            out.writeInt(unit.way.at(move) - unit.way.at(move + 1));
        }
    }

    private static void read(DataInputStream in, Unit unit, Roster roster) throws IOException {
        unit.goal = in.readInt();
        roster.places.assign(unit, in.readInt());
        unit.fewest = in.readInt();
        unit.stalled = in.readInt();
        unit.period = in.readLong();
        unit.readyAt = in.readLong();
        roster.setHolding(unit, in.readBoolean());
        unit.lost = in.readBoolean();
        unit.barred = in.readBoolean();
        unit.stale = in.readBoolean();
        unit.way.planned = in.readInt();
        int cell = Cell.NONE;
        for (int left = in.readInt(); left > 0; left--) {
            cell += in.readInt();
            unit.way.prepend(cell);
        }
    }
}
