package dev.waybake.internal.behaviour;

import dev.waybake.internal.space.Cell;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.space.Waypoints;
import dev.waybake.internal.util.IntList;
import dev.waybake.internal.util.LongList;

/**
 * Sends a squad round a surveyed target one member at a time: first the cheapest pair with one on each side, and then
 * the cheapest member on the side that has fewer, for as long as any can reach a free end.
 */
public final class Pincer {
    private final Flank flank;
    private final Waypoints trial = new Waypoints();
    private final IntList members = new IntList();
    /** Each member's cost by the left and by the right, to any end; {@link Rules#NEVER} once it is sent or failed. */
    private final LongList[] costs = {new LongList(), new LongList()};

    private int balance;
    private boolean opening;
    private int reserved;
    private int sent;

    public Pincer(Flank flank) {
        this.flank = flank;
    }

    /** Prices both sides for each member; {@link Cell#NONE} stands for one who cannot move. */
    public void begin(IntList squad) {
        members.clear();
        members.addAll(squad.array(), 0, squad.size());
        balance = 0;
        opening = true;
        for (int side = 0; side < costs.length; side++) {
            flank.pass(side == 0 ? Flank.LEFT : Flank.RIGHT);
            costs[side].clear();
            for (int member = 0; member < members.size(); member++) {
                costs[side].add(members.get(member) == Cell.NONE ? Rules.NEVER : route(member));
            }
        }
        reserveForTheRight();
    }

    /** Routes one more member, and returns the cost, or {@link Rules#NEVER} when no more can go. */
    public long sendNext() {
        while (true) {
            int side = balance > 0 || (balance == 0 && !opening && least(1) < least(0)) ? 1 : 0;
            side = cheapest(side, reserved) < 0 ? 1 - side : side;
            sent = cheapest(side, reserved);
            reserved = -1;
            opening = false;
            if (sent < 0) {
                return Rules.NEVER;
            }
            flank.pass(side == 0 ? Flank.LEFT : Flank.RIGHT);
            long cost = route(sent);
            costs[side].set(sent, Rules.NEVER);
            if (cost < Rules.NEVER) {
                costs[1 - side].set(sent, Rules.NEVER);
                flank.take(trial.last());
                balance += side == 0 ? 1 : -1;
                return cost;
            }
        }
    }

    /** The member that was sent last. */
    public int sent() {
        return sent;
    }

    /** Its route. */
    public Waypoints sentRoute() {
        return trial;
    }

    /** Holds the best member for the right back from the left, if the cheapest pair has it on the right. */
    private void reserveForTheRight() {
        int left = cheapest(0, -1);
        int right = cheapest(1, -1);
        boolean swap = left == right && pairCost(cheapest(0, right), right) < pairCost(left, cheapest(1, left));
        reserved = swap ? right : -1;
    }

    private long pairCost(int left, int right) {
        return left < 0 || right < 0 ? Rules.NEVER : costs[0].get(left) + costs[1].get(right);
    }

    private long least(int side) {
        int member = cheapest(side, -1);
        return member < 0 ? Rules.NEVER : costs[side].get(member);
    }

    private int cheapest(int side, int except) {
        int best = -1;
        long least = Rules.NEVER;
        for (int member = 0; member < members.size(); member++) {
            if (member != except && costs[side].get(member) < least) {
                least = costs[side].get(member);
                best = member;
            }
        }
        return best;
    }

    private long route(int member) {
        trial.clear();
        trial.add(members.get(member));
        return flank.routeFrom(members.get(member), trial);
    }
}
