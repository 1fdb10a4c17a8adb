package dev.waybake;

import dev.waybake.internal.edit.Overlay;
import dev.waybake.internal.edit.SavedEdits;
import dev.waybake.internal.edit.Terms;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Costs;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import java.util.Arrays;

/**
 * One NPC's profile and private edits, which lie on top of its world's. It holds no scratch, so a game can have many:
 * see {@link Navigator#actFor}.
 */
public final class Npc extends Edits {
    private final World world;
    private volatile State state;

    Npc(World world, String profile) {
        super(world.setting, Overlay.EMPTY);
        this.world = world;
        state = State.plain(setting.options.indexOf(profile));
    }

    /** The world that it lives in. */
    public World world() {
        return world;
    }

    /** The name of its profile. */
    public String profile() {
        return setting.profile(state.profile()).name();
    }

    /** Gives it another of the world's profiles; its edits, prices and tags stay. */
    public synchronized void setProfile(String name) {
        state = new State(setting.options.indexOf(name), state.edits(), state.terms());
    }

    /**
     * Gives a kind of terrain another cost for this NPC alone; infinity makes it a wall. Cells with their own cost keep
     * it.
     */
    public synchronized void reprice(String terrain, double cost) {
        MapInfo map = setting.info();
        int kind = map.kindNamed(terrain);
        int hundredths = cost == Double.POSITIVE_INFINITY ? Costs.WALL : hundredths(cost, "Terrain '" + terrain + "'");
        int[] known = state.terms().prices();
        int[] prices = Arrays.copyOf(known, Math.max(known.length, kind + 1));
        Arrays.fill(prices, known.length, prices.length, Overlay.UNEDITED);
        prices[kind] = hundredths;
        setTerms(state.terms().withPrices(prices));
    }

    /** Goes back to its profile's prices for all terrain. */
    public synchronized void revertPrices() {
        setTerms(state.terms().withPrices(Terms.NONE.prices()));
    }

    /** Keeps it off the links with this tag, in any letter case, those that are added later included. */
    public synchronized void deny(String tag) {
        setTerms(state.terms().withTag(checkTag(tag), false));
    }

    /** Lets it take the links with this tag, even if its profile is denied them, as when it picks up a key. */
    public synchronized void allow(String tag) {
        setTerms(state.terms().withTag(checkTag(tag), true));
    }

    /** Goes back to being denied just the tags that its profile is. */
    public synchronized void revertTags() {
        setTerms(Terms.NONE.withPrices(state.terms().prices()));
    }

    private static String checkTag(String tag) {
        if (Link.tagOf(tag).isEmpty()) {
            throw new BadInputException("The tag is blank; give that of some links, such as 'ferry'");
        }
        return tag;
    }

    private void setTerms(Terms terms) {
        state = new State(state.profile(), state.edits(), terms);
    }

    @Override
    byte[] save(Overlay edits) {
        return setting.save(profile(), state.terms(), edits);
    }

    @Override
    void publish(SavedEdits saved) {
        if (saved.profile().isEmpty()) {
            throw new BadInputException("These are a world's saved edits; restore them in a world, not in an NPC");
        }
        state = new State(setting.options.indexOf(saved.profile()), saved.edits(), saved.terms());
    }

    @Override
    void publish(Overlay edits) {
        state = new State(state.profile(), edits, state.terms());
    }

    State state() {
        return state;
    }

    /** An NPC at one moment. */
    record State(int profile, Overlay edits, Terms terms) {
        static State plain(int profile) {
            return new State(profile, Overlay.EMPTY, Terms.NONE);
        }
    }
}
