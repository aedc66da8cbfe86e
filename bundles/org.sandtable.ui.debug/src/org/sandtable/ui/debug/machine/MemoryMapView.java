package org.sandtable.ui.debug.machine;

import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.sandtable.compiler.link.Image;
import org.sandtable.debug.machine.Cpu;
import org.sandtable.debug.machine.Footprint;
import org.sandtable.games.Build;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.debug.Debugger;
import org.sandtable.ui.debug.widgets.SortedTable;

/** How much room the program leaves, and what takes the rest. */
public final class MemoryMapView extends MachineView {
    private Label summary;
    private Button byModule;
    private MemoryBars bars;
    private SortedTable<Footprint.Part> table;
    private Build build;
    private Footprint footprint;

    @Override
    protected void createBody(Composite parent) {
        summary = caption(parent);
        byModule = new Button(summary.getParent(), SWT.CHECK);
        byModule.setText("By module");
        byModule.addListener(SWT.Selection, event -> show());
        bars = new MemoryBars(parent);
        table = new SortedTable<>(parent, Footprint.Part.class);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(table.control());
        table.on(SWT.DefaultSelection, part -> Debugger.current().ifPresent(game -> open(part, game)));
        table.words("Name", 44, Footprint.Part::name);
        table.words(
                "Kind", 22, part -> part.uses().stream().map(MemoryBars::nameOf).collect(Collectors.joining(", ")));
        table.numbers(
                "Address", 11, Footprint.Part::address, address -> Cpu.of(build).address((int) address));
        table.sortBy(table.numbers("Bytes", 11, Footprint.Part::size, Figures::count));
        table.numbers("Share", 11, Footprint.Part::size, size -> Figures.share(size, footprint.capacity()));
        table.on(SWT.Selection, part -> bars.select(Optional.of(part)));
    }

    private static void open(Footprint.Part part, Debuggee game) {
        String address = Cpu.of(game.session().build()).address(part.address());
        part.position().ifPresentOrElse(game::show, () -> MachineViews.monitor(address));
    }

    @Override
    protected void refresh(Debuggee game) {
        if (build != game.session().build()) {
            build = game.session().build();
            show();
        }
        showBody();
    }

    private void show() {
        Image image = build.image();
        footprint = byModule.getSelection() ? Footprint.byModule(image) : Footprint.byName(image);
        summary.setText(Figures.count(footprint.free()) + " bytes free of " + Figures.count(footprint.capacity()) + " ("
                + Figures.share(footprint.free(), footprint.capacity()) + ")");
        bars.show(footprint, Cpu.of(build));
        table.show(footprint.parts());
    }

    @Override
    public void setFocus() {
        table.table().setFocus();
    }
}
