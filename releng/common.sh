# What the launcher and the scripts in releng share: system packages, and knowing whether the product is up to date.
# The caller sets $root to the checkout.

product=$root/releng/org.sandtable.product/target/products/sandtable
stamp=$product/sources.cksum
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
missing=

arch=$(uname -m | sed s/arm64/aarch64/)
case $(uname -s) in
  Darwin) installed=$product/macosx/cocoa/$arch/Eclipse.app/Contents/Eclipse ;;
  *) installed=$product/linux/gtk/$arch ;;
esac

# need PACKAGE COMMAND...: notes the Debian package as missing unless the command succeeds.
need() {
  package=$1
  shift
  "$@" >/dev/null 2>&1 || missing="$missing $package"
}

has_program() { PATH=$PATH:/usr/games command -v "$1"; }

has_jdk() {
  release=$("${java}c" -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')
  [ "${release:-0}" -ge 17 ]
}

has_library() { PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep "$1"; }

has_font() { fc-list | grep .; }

need_build_tools() {
  need default-jdk has_jdk
  need maven has_program mvn
}

need_desktop() {
  [ "$(uname -s)" = Linux ] || return 0
  need libgtk-3-0 has_library libgtk-3.so.0
  need libxtst6 has_library libXtst.so.6
  need fontconfig has_program fc-list
  need fonts-dejavu-core has_font
}

need_test_tools() {
  need_build_tools
  need_desktop
  need xvfb has_program xvfb-run
  need xauth has_program xauth
  need mame has_program mame
  need mame-tools has_program imgtool
}

# Without -noreset the screen would start afresh whenever its last client left, and turn the next one away.
on_a_virtual_screen() { xvfb-run -a -s '-screen 0 1600x1000x24 -noreset' "$@"; }

verify_on_a_virtual_screen() { on_a_virtual_screen ./mvnw -B --no-transfer-progress clean verify "$@"; }

# Installs what is missing, if that takes no password. Otherwise says what to install, and ends the script.
install_missing() {
  [ -n "$missing" ] || return 0
  [ "$(id -u)" = 0 ] && as_root= || as_root='sudo -n'
  if has_program apt-get >/dev/null && $as_root true 2>/dev/null; then
    echo "Installing$missing ..." >&2
    $as_root apt-get update -qq >&2
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing >&2
    missing=
  else
    echo "Sandtable needs more software. On Debian or Ubuntu, run:" >&2
    echo "  sudo apt-get install$missing" >&2
    echo "Elsewhere, install the packages that match; the JDK must be 17 or later." >&2
    exit 1
  fi
}

# Changes whenever anything that goes into the product does.
sources_checksum() (
  cd "$root"
  find pom.xml .mvn *.md LICENSE bundles docs features scenarios targetplatform releng/org.sandtable.product \
    \( -name target -o -name src-gen -o -name generated -o -name test -o -name '.polyglot*' -o -name '.tycho*' \
    -o -name pom.tycho \) -prune -o -type f -exec cksum {} + | LC_ALL=C sort | cksum
)

# Becomes the product's own launcher, with everything that it keeps inside the checkout.
launch() {
  export SANDTABLE_HOME="$installed" SANDTABLE_CACHE="${SANDTABLE_CACHE:-$product/cache}"
  export SANDTABLE_WORKSPACE="${SANDTABLE_WORKSPACE:-$root/workspace}"
  exec "$root/releng/org.sandtable.product/launchers/sandtable" "$@"
}

# finish_product CHECKSUM: stamps the product, once a first command has filled its cache.
finish_product() {
  (launch check "$root/scenarios/stratego") </dev/null >/dev/null || true
  echo "$1" >"$stamp"
}

# A launcher that could not prepare its cache only starts slowly. With -Xshare:on Java refuses to start at all.
require_prepared() {
  (JDK_JAVA_OPTIONS=-Xshare:on && export JDK_JAVA_OPTIONS && launch --version) >/dev/null 2>&1 && return
  echo "The launcher has no archive of classes that Java can use. Its first command, above, should have made one." >&2
  exit 1
}

# build_product [MAVEN OPTION...]: without the tests.
build_product() {
  need_build_tools
  install_missing
  echo "Building Sandtable. The first time takes a few minutes." >&2
  log=$(mktemp)
  sources=$(sources_checksum)
  if ! (cd "$root" && ./mvnw -B clean package -Dmaven.test.skip -pl releng/org.sandtable.product -am "$@") \
    >"$log" 2>&1 </dev/null; then
    grep -m 20 ERROR "$log" >&2 || true
    echo "The build failed. Its whole output is in $log" >&2
    exit 3
  fi
  rm "$log"
  finish_product "$sources"
}

is_up_to_date() { [ -f "$stamp" ] && [ "$(cat "$stamp")" = "$(sources_checksum)" ]; }
