package dev.waybake;

import dev.waybake.internal.edit.EditedMap;
import dev.waybake.internal.edit.MapName;
import dev.waybake.internal.edit.Overlay;
import dev.waybake.internal.edit.SavedEdits;
import dev.waybake.internal.edit.Terms;
import dev.waybake.internal.format.Manifest;
import dev.waybake.internal.live.LiveMap;
import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.BakedGround;
import dev.waybake.internal.space.Bodies;
import dev.waybake.internal.space.Rules;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.Costs;
import dev.waybake.map.GridMap;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** What never changes about a world: its original map, its profiles, and what is worked out from them. */
final class Setting {
    /** Edits are always counted from this map, whatever has been baked since. */
    final GridMap original;

    final BakeOptions options;
    /** The edits that a new world starts with: those that its tables were baked again with. */
    final Overlay firstEdits;
    /** That of the tables that it was made from, or empty. */
    final String digest;

    private final int highestCost;
    /** For each kind of terrain: the most that any profile pays for it. */
    private final int[] dearestPrices;

    private final AtomicReferenceArray<@Nullable Adjacency> adjacencies;
    private volatile @Nullable MapName name;

    /** Refuses profiles that do not suit the map. */
    Setting(EditedMap map, BakeOptions options, String digest) {
        this.options = options;
        this.digest = digest;
        original = map.original();
        firstEdits = map.edits();
        adjacencies = new AtomicReferenceArray<>(options.profiles().size());
        dearestPrices = new int[original.info().terrain().size()];
        long longest = 1;
        int besideWalls = 0;
        for (Profile profile : options.profiles()) {
            original.info().checkProfile(profile);
            int[] prices = BakedGround.prices(original.info(), profile);
            Arrays.setAll(dearestPrices, kind -> Math.max(dearestPrices[kind], prices[kind]));
            besideWalls = Math.max(besideWalls, Bodies.of(profile).besideWalls());
            Rules rules = new Rules(profile, original.info());
            longest = Math.max(longest, Math.max(rules.unit() / Costs.ONE, rules.dearestMove(1)));
        }
        // No cheapest route has more moves than the map has cells.
        highestCost = (int)
                Math.min(Integer.MAX_VALUE, Rules.NEVER / longest / original.width() / original.height() - besideWalls);
    }

    MapInfo info() {
        return original.info();
    }

    Profile profile(int index) {
        return options.profiles().get(index);
    }

    /** A profile's graph on the original map. */
    Adjacency adjacency(int profile) {
        return Objects.requireNonNull(adjacencies.updateAndGet(
                profile, known -> known != null ? known : Adjacency.of(original, profile(profile))));
    }

    /** A map that shows the original to one profile. */
    LiveMap liveMap(int profile) {
        return new LiveMap(original, adjacency(profile), profile(profile), original, Overlay.EMPTY);
    }

    /** Refuses hundredths with which a route's sum could overflow; {@code what} has them. */
    int checkSummable(int hundredths, String what) {
        if (hundredths > highestCost) {
            throw new BadInputException(what + " has cost " + hundredths / (double) Costs.ONE
                    + ", which cannot be summed exactly on this map; give at most " + highestCost / (double) Costs.ONE);
        }
        return hundredths;
    }

    /** Refuses a kind of terrain with which a route's sum could overflow. */
    int checkKind(int kind) {
        checkSummable(
                dearestPrices[kind], "Terrain '" + info().terrain().get(kind).name() + "'");
        return kind;
    }

    byte[] save(String profile, Terms terms, Overlay edits) {
        return SavedEdits.of(name(), info(), profile, terms, edits).toBytes();
    }

    /** Refuses saved edits that are damaged or belong to another map. */
    SavedEdits restore(byte[] bytes) {
        SavedEdits saved = SavedEdits.of(bytes);
        if (saved.belongsToTables() && !isDigestOfTables(saved.map().id())) {
            throw new BadInputException(
                    "Waybake 0.1.0 saved the edits on other tables (digest "
                            + saved.map().id()
                            + "); restore them in a world made from those tables and save them again, and they will fit any bake of the map");
        }
        if (!saved.belongsToTables() && !saved.map().id().equals(name().id())) {
            throw new BadInputException("The edits were saved on " + saved.map().label() + ", but this is "
                    + name().label() + "; make the world from the saved game's map");
        }
        SavedEdits mine = saved.renumberedFor(info());
        // A profile that was added since may make longer moves.
        mine.edits()
                .withValues((cell, value) -> value < 0
                        ? Overlay.ofKind(checkKind(Overlay.kindOf(value)))
                        : checkSummable(value, "A saved cell"));
        Arrays.stream(mine.terms().prices()).forEach(price -> checkSummable(price, "A saved terrain"));
        return mine;
    }

    /** Tables that were baked again from those of format 1 remember their digest. */
    private boolean isDigestOfTables(String id) {
        return id.equals(digest) || id.equals(info().properties().get(Manifest.FIRST_DIGEST));
    }

    private MapName name() {
        MapName known = name;
        if (known == null) {
            known = MapName.of(original);
            name = known;
        }
        return known;
    }
}
