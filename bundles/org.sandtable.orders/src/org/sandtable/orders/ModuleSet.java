package org.sandtable.orders;

import com.google.common.base.Throwables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.parser.ParseException;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceText;
import org.sandtable.orders.scoping.VisibleNames;
import org.sandtable.orders.syntax.Module;
import org.sandtable.orders.syntax.Named;
import org.sandtable.orders.syntax.SyntaxPackage;
import org.sandtable.orders.typing.Types;

/**
 * A scenario's own modules, and the built-in ones that have been asked for. It never changes once read, so names and
 * types are worked out once. It belongs to one thread at a time.
 */
public final class ModuleSet {
    private final ResourceSet resources = OrdersLanguage.service(XtextResourceSet.class);
    private final Library library;
    private final Map<Resource, SourceModule> files = new LinkedHashMap<>();
    private final Map<String, Module> own = new LinkedHashMap<>();
    private final Map<String, Optional<Module>> builtIn = new HashMap<>();
    private final Map<SourceModule, List<Problem>> validated = new HashMap<>();
    private final List<Problem> unreadable = new ArrayList<>();
    private final VisibleNames names = new VisibleNames(this);
    private final Types types;
    private final Optional<ModuleSet> lender;

    /** Lets Xtext's services, which are shared, find the set that a node belongs to. */
    private final class Owner extends AdapterImpl {
        ModuleSet set() {
            return ModuleSet.this;
        }

        @Override
        public boolean isAdapterForType(Object type) {
            return type == Owner.class;
        }
    }

    private ModuleSet(Library library, Optional<ModuleSet> lender) {
        this.library = library;
        this.lender = lender;
        types = lender.map(
                        other -> new Types(other.types, node -> node.eResource().getResourceSet() != resources))
                .orElseGet(Types::new);
        resources.eAdapters().add(new Owner());
    }

    public static ModuleSet load(List<SourceText> own, Library library) {
        return new ModuleSet(library, Optional.empty()).readOwn(own);
    }

    /**
     * Another scenario's modules, in a set that borrows the built-in ones from this, with all that is known of them. A
     * lender and all its borrowers belong to one thread at a time.
     */
    public ModuleSet lendTo(List<SourceText> others) {
        return new ModuleSet(library, Optional.of(this)).readOwn(others);
    }

    private ModuleSet readOwn(List<SourceText> sources) {
        sources.forEach(source -> read(source, false).ifPresent(this::addOwn));
        return this;
    }

    /** Why a text does not parse. */
    public static Optional<Problem> syntaxProblem(SourceText source) {
        return load(List.of(source), Library.NONE).unreadable.stream().findFirst();
    }

    public static ModuleSet of(EObject node) {
        return ((Owner) EcoreUtil.getExistingAdapter(node.eResource().getResourceSet(), Owner.class)).set();
    }

    private void addOwn(Module module) {
        Module earlier = own.putIfAbsent(module.getName(), module);
        if (earlier != null) {
            String other = String.valueOf(sourceOf(earlier).file().getFileName());
            unreadable.add(
                    problemAt(module, Mistake.DUPLICATE_NAME, other + " is called '" + module.getName() + "' too"));
        }
    }

    private Optional<Module> read(SourceText source, boolean isBuiltIn) {
        try {
            var file = SourceModule.parse(source, resources, isBuiltIn);
            Optional<Problem> problem = file.syntaxProblem();
            if (problem.isEmpty()) {
                files.put(file.resource(), file);
                return Optional.of(file.module());
            }
            unreadable.add(problem.get());
        } catch (ParseException e) {
            if (!(Throwables.getRootCause(e) instanceof StackOverflowError)) {
                throw e;
            }
            // Thousands of 'not' or 'else if' nest without a bracket, so only the parser finds out.
            unreadable.add(SourceModule.tooDeep(source, 0));
        }
        return Optional.empty();
    }

    /** The scenario's module of that name, or else the built-in one. */
    public Optional<Module> find(String name) {
        return Optional.ofNullable(own.get(name)).or(() -> findBuiltIn(name));
    }

    public Optional<Module> findBuiltIn(String name) {
        return builtIn.computeIfAbsent(name, lender.isPresent() ? this::borrow : this::readBuiltIn);
    }

    private Optional<Module> readBuiltIn(String name) {
        return library.find(name).flatMap(source -> read(source, true));
    }

    /** Its imports come with it, since the lender resolves them. */
    private Optional<Module> borrow(String name) {
        ModuleSet other = lender.orElseThrow();
        Optional<Module> found = other.findBuiltIn(name);
        found.stream()
                .flatMap(module -> Syntax.reachedFrom(module).stream())
                .map(Module::eResource)
                .forEach(resource -> files.putIfAbsent(resource, other.files.get(resource)));
        unreadable.addAll(other.unreadable);
        return found;
    }

    /** Whether the program has a built-in module of that name. */
    public boolean hasRead(String builtInModule) {
        return lender.orElse(this)
                .builtIn
                .getOrDefault(builtInModule, Optional.empty())
                .filter(module -> files.containsKey(module.eResource()))
                .isPresent();
    }

    /** The scenario's modules that parse. */
    public List<Module> own() {
        return List.copyOf(own.values());
    }

    /** The text of each built-in module that has been read. */
    public List<SourceText> builtInSources() {
        return files.values().stream()
                .filter(SourceModule::builtIn)
                .map(SourceModule::source)
                .toList();
    }

    /** Every module that has been read, the scenario's first. */
    public List<Module> all() {
        return files.values().stream().map(SourceModule::module).toList();
    }

    public boolean isBuiltIn(EObject node) {
        return files.get(node.eResource()).builtIn();
    }

    /** What is wrong with the modules read so far and with all that they import. */
    public List<Problem> problems() {
        int known;
        do {
            known = files.size();
            List.copyOf(files.values()).forEach(file -> Syntax.imports(file.module()));
        } while (files.size() > known);
        // While a module is unreadable, every use of its names would be an error too.
        Stream<Problem> found = unreadable.isEmpty()
                ? files.values().stream().flatMap(file -> problemsIn(file.module()).stream())
                : unreadable.stream();
        return found.distinct().sorted(Problem.BY_PLACE).toList();
    }

    /** What is wrong with one module, leaving its imports unchecked. */
    public List<Problem> problemsIn(Module module) {
        return validated.computeIfAbsent(files.get(module.eResource()), this::validate);
    }

    /** A built-in module sees only other built-in ones, so what is sound once stays so. */
    private List<Problem> validate(SourceModule file) {
        Path path = file.source().file();
        if (file.builtIn() && library.soundFiles().contains(path)) {
            return List.of();
        }
        List<Problem> found = file.validate();
        if (file.builtIn() && found.isEmpty()) {
            library.soundFiles().add(path);
        }
        return found;
    }

    public Problem problemAt(EObject node, Mistake mistake, String message) {
        var place = NodeModelUtils.findActualNodeFor(node);
        var name = node instanceof Named
                ? NodeModelUtils.findNodesForFeature(node, SyntaxPackage.Literals.NAMED__NAME)
                        .get(0)
                : place;
        return sourceOf(node).error(name.getOffset(), name.getLength(), mistake.code(), message);
    }

    public SourceText sourceOf(EObject node) {
        return files.get(node.eResource()).source();
    }

    public VisibleNames names() {
        return names;
    }

    public Types types() {
        return types;
    }
}
