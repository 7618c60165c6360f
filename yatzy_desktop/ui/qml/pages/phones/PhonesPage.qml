pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

Page {
    id: page

    required property Model.PhonesPage view

    readonly property bool open: view.link !== ""

    title: qsTr("Invite phones")
    footer: [
        Button {
            objectName: "stopPhones"
            visible: page.open
            text: qsTr("Stop inviting")
            kind: "danger"
            onClicked: {
                page.app.phones.stop();
                page.app.navigator.close();
            }
        },
        Item {
            Layout.fillWidth: true
        },
        Button {
            objectName: "phonesDone"
            text: page.open ? qsTr("To the table") : qsTr("Invite phones")
            kind: "primary"
            focus: true
            onClicked: page.open ? page.app.navigator.close() : page.view.listenOn("")
        }
    ]

    Nothing {
        visible: !page.open
        glyph: "smartphone"
        title: qsTr("No phones are invited")
        text: page.view.problem
    }
    Scroller {
        id: scroller
        visible: page.open

        RowLayout {
            spacing: Theme.gapHuge

            ColumnLayout {
                Layout.alignment: Qt.AlignTop
                Layout.fillWidth: false
                Layout.preferredWidth: Math.max(Theme.px(200), Math.min(scroller.width * 0.42, scroller.height - 2 * scroller.margin - Theme.control - spacing))
                spacing: Theme.gap

                Image {
                    objectName: "code"
                    Layout.fillWidth: true
                    Layout.preferredHeight: width
                    source: page.view.code
                    smooth: false
                    Accessible.role: Accessible.Graphic
                    Accessible.name: qsTr("A QR code of the link")
                }
                Button {
                    objectName: "copyLink"
                    Layout.alignment: Qt.AlignHCenter
                    text: qsTr("Copy the link")
                    glyph: "copy"
                    onClicked: page.view.copyLink()
                }
            }
            ColumnLayout {
                Layout.alignment: Qt.AlignTop
                spacing: Theme.gapWide

                Paragraph {
                    text: qsTr("Point a phone’s camera at the code, and choose a seat. There is nothing to install.")
                    strong: true
                    font.pixelSize: Theme.large
                }
                Paragraph {
                    objectName: "link"
                    text: page.view.link
                    wrapMode: Text.WrapAnywhere
                    color: Theme.accent
                    font.pixelSize: Theme.note
                }
                Divider {}
                Repeater {
                    model: page.view.guests

                    GuestRow {
                        onFreed: seat => page.view.free(seat)
                        onSentAway: page.view.sendAway(number)
                    }
                }
                Section {
                    objectName: "phoneHelp"
                    visible: page.app.phones.connected === 0
                    title: qsTr("If no phone arrives")
                    glyph: "wifi"

                    Paragraph {
                        text: qsTr("Put the phone on the same network as this computer. A guest Wi-Fi often keeps its devices apart, so use the ordinary one. If this computer has a firewall, let Yatzy Desktop through on private networks.")
                    }
                    RowLayout {
                        visible: page.view.addresses.length > 1

                        Paragraph {
                            text: picker.name
                        }
                        Picker {
                            id: picker
                            objectName: "address"
                            name: qsTr("This computer’s address")
                            choices: page.view.addresses
                            value: page.view.address
                            onPicked: value => page.view.listenOn(value)
                        }
                    }
                }
                Paragraph {
                    text: qsTr("Anyone with the link can join, and it is not encrypted: use it on a network that you trust. Mouse and keys still play any seat, and F11 fills a television.")
                    color: Theme.muted
                    font.pixelSize: Theme.small
                }
            }
        }
    }
}
