# Makes the certificate with which the tests reach the Gemini stand-in over HTTPS.
apt_install openssl
