package org.sandtable.lab;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.sandtable.games.BuildException;

/**
 * Plays the same seeds in some variants, on many cores. Each game starts from fresh memory and the games are summed in
 * order, so the results do not depend on how many. All the variants play a seed before any counts the next, so they
 * can be compared whenever the run stops.
 */
public final class Experiment {
    /** Enough to keep the cores busy behind one long game, and few enough that memory stays flat. */
    private static final int GAMES_AHEAD_PER_CORE = 16;

    /** What to gather beyond each game's outcome and length. */
    public enum Detail {
        LOG,
        SURVEY
    }

    private final List<Simulation> simulations = new ArrayList<>();
    private final List<Results> results = new ArrayList<>();
    private final int seeds;
    private final Trial.Ground ground;

    /** Compiles and links. The variants must agree on their seeds and their ground. */
    public Experiment(List<Variant> variants, Set<Detail> details) throws BuildException {
        seeds = variants.get(0).trial().games();
        ground = variants.get(0).trial().ground();
        for (Variant variant : variants) {
            var simulation = new Simulation(variant, details);
            simulations.add(simulation);
            results.add(Results.none(variant, simulation.cast()));
        }
    }

    /**
     * Returns when all is played, or as soon as it is cancelled. An experiment is run once.
     *
     * @param cancelled is asked between moves, on any thread
     * @param listener is given each seed's games, one for each variant, in order and on the calling thread
     */
    public void run(int cores, BooleanSupplier cancelled, Consumer<List<PlayedGame>> listener) {
        var pool = new ThreadPoolExecutor(
                ground == Trial.Ground.JVM ? 1 : cores,
                cores,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                Experiment::worker);
        var warmUp = new WarmUp();
        BooleanSupplier abandoned = () -> pool.isShutdown() || cancelled.getAsBoolean();
        try {
            var underWay = new ArrayDeque<List<CompletableFuture<Optional<PlayedGame>>>>();
            int ahead = Math.max(2, cores * GAMES_AHEAD_PER_CORE / simulations.size());
            for (int started = 0; started < seeds || !underWay.isEmpty(); ) {
                if (started < seeds && underWay.size() < ahead) {
                    int game = ++started;
                    underWay.add(simulations.stream()
                            .map(each -> CompletableFuture.supplyAsync(() -> each.play(game, abandoned), pool))
                            .toList());
                } else {
                    List<PlayedGame> round = underWay.remove().stream()
                            .flatMap(game -> game.join().stream())
                            .toList();
                    if (round.size() < simulations.size() || cancelled.getAsBoolean()) {
                        return;
                    }
                    count(round);
                    listener.accept(round);
                    if (pool.getCorePoolSize() < cores && warmUp.isOver()) {
                        pool.setCorePoolSize(cores);
                    }
                }
            }
        } finally {
            pool.shutdownNow();
        }
    }

    private static Thread worker(Runnable work) {
        var thread = new Thread(work, "Balance lab");
        thread.setDaemon(true);
        thread.setPriority(Thread.MIN_PRIORITY);
        return thread;
    }

    private synchronized void count(List<PlayedGame> round) {
        for (int i = 0; i < round.size(); i++) {
            results.get(i).add(round.get(i));
        }
    }

    /** Each variant's results so far, which later games leave as they are. For any thread. */
    public synchronized List<Results> results() {
        return results.stream().map(Results::snapshot).toList();
    }
}
