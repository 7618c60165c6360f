pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import "shell"

Window {
    id: window

    required property Model.Application app
    required property url resources
    property var fileDialog: null

    // For FileChooser. The dialog is made when it is first needed.
    function chooseFile(chooser: Item, suggestion: url): void {
        if (!fileDialog) {
            const browser = app.fileBrowser(); // first, since this registers the type that the dialog names
            fileDialog = Qt.createComponent("shell/FileBrowser.qml").createObject(scene, {
                "browser": browser
            });
        }
        fileDialog.ask(chooser, suggestion);
    }
    function followPreferences(): void {
        const settings = app.settings;
        Theme.resources = resources;
        Theme.scale = Qt.binding(() => Math.max(0.86, Math.round(Math.min(width / 1280, height / 800) * 25) / 25));
        Theme.textScale = Qt.binding(() => settings.textScale / 100);
        Theme.animation = Qt.binding(() => settings.animation);
        Theme.moving = Qt.binding(() => !settings.motionless);
        Theme.mode = Qt.binding(() => settings.theme === "system" ? systemTheme() : settings.theme);
    }
    function systemTheme(): string {
        if (Application.styleHints.accessibility.contrastPreference === Qt.ContrastPreference.HighContrast)
            return "contrast";
        return Application.styleHints.colorScheme === Qt.ColorScheme.Dark ? "dark" : "light";
    }

    title: "Yatzy Desktop"
    minimumWidth: 880
    minimumHeight: 600
    color: Theme.felt
    Component.onCompleted: followPreferences()
    // Built only when the window has its size and the Theme its scale, so that it is laid out once.
    onVisibleChanged: scene.active = true

    Connections {
        id: firstFrame
        target: window

        function onFrameSwapped(): void {
            firstFrame.enabled = false;
            window.app.settings.allowMotion();
        }
    }
    Loader {
        id: scene
        width: window.width
        height: window.height
        active: false
        focus: true
        sourceComponent: Scene {
            app: window.app
            focus: true
        }
    }
}
